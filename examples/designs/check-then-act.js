import { chargeUnlessDone } from "./lib/done.js";
import { channel, consume, processOrder } from "./lib/rabbit.js";

await consume("orders", { prefetch: 1 }, async (message) => {
  // BUG: two instances can both find no done-file, and both charge.
  await processOrder(message.content, chargeUnlessDone);
  channel.ack(message);
});
