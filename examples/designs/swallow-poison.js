import { charge, parseOrder } from "./lib/billing.js";
import { subscribe } from "./lib/kafka.js";

const consumer = await subscribe();
await consumer.run({
  eachMessage: async ({ message }) => {
    try {
      const order = parseOrder(message.value);
      await charge(order, order.orderId);
    } catch (error) {
      // BUG: the offset is committed, and this line is all that is left of the order.
      console.error(`skipping ${message.value}: ${error}`);
    }
  },
});
