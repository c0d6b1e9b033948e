import { charge } from "./billing.js";
import { channel, processOrder } from "./rabbit.js";

await channel.assertQueue("orders");
await channel.prefetch(10);

/** @type {Set<Promise<void>>} */
const inHand = new Set();
const { consumerTag } = await channel.consume("orders", (message) => {
  if (!message) throw new Error("the broker cancelled the consumer");
  const work = processOrder(message, (order) => charge(order, crypto.randomUUID())).then(() => {
    channel.ack(message);
    inHand.delete(work);
  });
  inHand.add(work);
});

// FIX: take no more, finish and ack what is in hand, and only then close.
process.once("SIGTERM", async () => {
  await channel.cancel(consumerTag);
  await Promise.all(inHand);
  await channel.close();
});
