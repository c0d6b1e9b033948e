import { charge } from "./billing.js";
import { channel, processOrder } from "./rabbit.js";

await channel.assertQueue("orders");
await channel.prefetch(10);

await channel.consume("orders", async (message) => {
  if (!message) throw new Error("the broker cancelled the consumer");
  await processOrder(message, (order) => charge(order, order.orderId));
  // FIX: handlers finish in any order, so each acks only its own message.
  channel.ack(message);
});
