// Charges with no key, and refunds with one. Both log in first, and the charge looks the customer up.
import amqp from "amqplib";
import { call } from "./lib/provider.js";

const channel = await (await amqp.connect(process.env.BUS_URL ?? "amqp://rabbit.internal")).createChannel();
await channel.prefetch(1);

async function listen(queue, handle) {
  await channel.assertQueue(queue, { durable: true });
  await channel.consume(queue, async (message) => {
    try {
      await handle(JSON.parse(message.content.toString()));
      channel.ack(message);
    } catch (error) {
      console.error(error);
      channel.nack(message, false, false);
    }
  });
}

await listen("orders", async (event) => {
  if (event.type === "ping") return;
  if (event.type !== "order.placed") throw new Error(`unknown type ${event.type}`);
  const customer = await call(`/customers/${event.order.customerId}`, { method: "GET" });
  const body = JSON.stringify({ order: event.order.id, card: customer.card.last4.trim() });
  await call("/charges", { method: "POST", body });
});

await listen("refunds", async (refund) => {
  const headers = { "Idempotency-Key": refund.refundId };
  await call("/refunds", { method: "POST", body: JSON.stringify({ refund: refund.refundId }), headers });
});
