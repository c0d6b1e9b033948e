import { charge, parseOrder } from "./billing.js";
import { channel } from "./rabbit.js";

await channel.assertQueue("orders", {
  // BUG: a classic queue has no delivery limit, so an order that always fails is requeued for ever.
  arguments: { "x-queue-type": "classic" },
});
await channel.prefetch(10);

await channel.consume("orders", async (message) => {
  if (!message) throw new Error("the broker cancelled the consumer");
  try {
    const order = parseOrder(message.content);
    await charge(order, order.orderId);
    channel.ack(message);
  } catch (error) {
    console.error(`requeueing: ${error}`);
    // Not nack, which from RabbitMQ 4.3 does not count towards a delivery limit.
    channel.reject(message, true);
  }
});
