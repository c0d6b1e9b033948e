import { charge } from "./billing.js";
import { channel, processOrder } from "./rabbit.js";

await channel.assertQueue("orders");
await channel.prefetch(10);

await channel.consume("orders", async (message) => {
  if (!message) throw new Error("the broker cancelled the consumer");
  await processOrder(message, (order) => charge(order, crypto.randomUUID()));
  channel.ack(message);
});

// BUG: closing requeues the orders in hand, though their charges go through.
process.once("SIGTERM", () => channel.close());
