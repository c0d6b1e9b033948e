import { charge } from "./lib/billing.js";
import { processOrder, subscribe } from "./lib/kafka.js";

const consumer = await subscribe();
await consumer.run({
  eachMessage: async ({ topic, partition, message }) => {
    // A redelivery has the same offset; a second publish has a new one, and is meant to be charged.
    await processOrder(message, (order) => charge(order, `${topic}-${partition}-${message.offset}`));
  },
});
