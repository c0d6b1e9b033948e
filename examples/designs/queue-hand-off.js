import { charge } from "./lib/billing.js";
import { channel, consume, processOrder, publish } from "./lib/rabbit.js";

await consume("orders.work", { prefetch: 10 }, async (message) => {
  await processOrder(message.content, (order) => charge(order, order.orderId));
  channel.ack(message);
});

await consume("orders", { prefetch: 10 }, async (message) => {
  await publish("orders.work", message.content);
  // Safe before the charge: the broker has confirmed that the second queue holds the order.
  channel.ack(message);
});
