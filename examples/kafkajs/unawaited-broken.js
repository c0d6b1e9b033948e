import { charge } from "./billing.js";
import { consumer, processOrder } from "./kafka.js";

await consumer.subscribe({ topic: "orders", fromBeginning: true });
await consumer.run({
  eachMessage: async ({ message }) => {
    // BUG: with no await, kafkajs commits while the charge is in flight, and a crash loses it.
    processOrder(message, (order) => charge(order, order.orderId));
  },
});
