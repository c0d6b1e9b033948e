import { charge } from "./billing.js";
import { consumer, processOrder } from "./kafka.js";

await consumer.subscribe({ topic: "orders", fromBeginning: true });
await consumer.run({
  eachMessage: async ({ message }) => {
    // FIX: kafkajs commits an offset only after eachMessage resolves, so wait for the charge.
    await processOrder(message, (order) => charge(order, order.orderId));
  },
});
