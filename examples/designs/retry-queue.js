import { charge, parseOrder } from "./lib/billing.js";
import { channel, consume, publish } from "./lib/rabbit.js";

const ROUNDS = 3;

function rounds(message) {
  const deaths = message.properties.headers?.["x-death"] ?? [];
  return deaths.find((death) => death.queue === "orders.retry")?.count ?? 0;
}

await channel.assertQueue("orders.retry", { messageTtl: 200, deadLetterExchange: "", deadLetterRoutingKey: "orders" });

await consume(
  "orders",
  { prefetch: 10, deadLetterExchange: "", deadLetterRoutingKey: "orders.retry" },
  async (message) => {
    try {
      const order = parseOrder(message.content);
      await charge(order, order.orderId);
    } catch (error) {
      // Bounded: the broker counts each trip through the retry queue in x-death.
      if (rounds(message) < ROUNDS) return channel.reject(message, false);
      await publish("orders.dlq", message.content, { reason: String(error), attempts: ROUNDS + 1 });
    }
    channel.ack(message);
  },
);
