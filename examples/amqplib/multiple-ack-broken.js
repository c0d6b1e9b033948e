import { charge } from "./billing.js";
import { channel, processOrder } from "./rabbit.js";

await channel.assertQueue("orders");
await channel.prefetch(10);

let ackedUpTo = 0;
await channel.consume("orders", async (message) => {
  if (!message) throw new Error("the broker cancelled the consumer");
  await processOrder(message, (order) => charge(order, order.orderId));
  if (message.fields.deliveryTag > ackedUpTo) {
    ackedUpTo = message.fields.deliveryTag;
    // BUG: allUpTo also acks earlier orders that are still being charged, and a crash loses them.
    channel.ack(message, true);
  }
});
