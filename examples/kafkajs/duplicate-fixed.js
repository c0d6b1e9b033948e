import { charge } from "./billing.js";
import { consumer, processOrder } from "./kafka.js";

await consumer.subscribe({ topic: "orders", fromBeginning: true });
await consumer.run({
  eachMessage: async ({ message }) => {
    // FIX: the key comes from the order, so every replay carries the same one.
    await processOrder(message, (order) => charge(order, order.orderId));
  },
});
