import { chargeUnlessDone } from "./lib/done.js";
import { processOrder, subscribe } from "./lib/kafka.js";

const consumer = await subscribe({ heartbeatInterval: 300 });
await consumer.run({
  eachMessage: async ({ message }) => {
    // BUG: copies with no key can reach two instances, which both find no done-file, and both charge.
    await processOrder(message, chargeUnlessDone);
  },
});
