import { setTimeout as sleep } from "node:timers/promises";
import { charge, parseOrder } from "./lib/billing.js";
import { channel, consume } from "./lib/rabbit.js";

const waiting = [];

await consume("orders", { prefetch: 20, deadLetterExchange: "", deadLetterRoutingKey: "orders.dlq" }, (message) => {
  waiting.push(message);
});

while (true) {
  await sleep(50);
  const batch = waiting.splice(0);
  if (batch.length === 0) continue;
  try {
    const orders = batch.map((message) => parseOrder(message.content));
    for (const order of orders) await charge(order, order.orderId);
    channel.ack(batch.at(-1), true);
  } catch (error) {
    console.error(`dead-lettering a batch of ${batch.length}: ${error}`);
    // BUG: allUpTo dead-letters the whole batch, good and uncharged orders included.
    channel.nack(batch.at(-1), true, false);
  }
}
