import { charge, parseOrder } from "./billing.js";
import { channel } from "./rabbit.js";

await channel.assertQueue("orders", {
  // FIX: a quorum queue gives up at its delivery limit, 20 by default, and dead-letters the order.
  arguments: { "x-queue-type": "quorum" },
  deadLetterExchange: "",
  deadLetterRoutingKey: "orders.dlq",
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
