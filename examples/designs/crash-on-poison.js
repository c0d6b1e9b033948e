import { charge, parseOrder } from "./lib/billing.js";
import { channel, consume } from "./lib/rabbit.js";

await consume("orders", { prefetch: 1, arguments: { "x-queue-type": "classic" } }, async (message) => {
  // BUG: an error here ends the process, and the same message is first in line after the restart.
  const order = parseOrder(message.content);
  await charge(order, order.orderId);
  channel.ack(message);
});
