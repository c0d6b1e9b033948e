import { call } from "./lib/billing.js";
import { channel, consume, processOrder } from "./lib/rabbit.js";

await consume("orders", { prefetch: 10 }, async (message) => {
  // Safe with no key: a replay puts the same state at the same address.
  await processOrder(message.content, (order) => call("PUT", `/invoices/${order.orderId}`, order));
  channel.ack(message);
});
