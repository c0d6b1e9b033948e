import { chargeUnlessDone } from "./lib/done.js";
import { withLock } from "./lib/lock.js";
import { channel, consume, processOrder } from "./lib/rabbit.js";

await consume("orders", { prefetch: 1 }, async (message) => {
  // No race: a rival waits for the lock, and then finds the done-file.
  await processOrder(message.content, (order) => withLock(order.orderId, () => chargeUnlessDone(order)));
  channel.ack(message);
});
