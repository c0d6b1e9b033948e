import { randomUUID } from "node:crypto";
import { charge } from "./billing.js";
import { consumer, processOrder } from "./kafka.js";

await consumer.subscribe({ topic: "orders", fromBeginning: true });
await consumer.run({
  eachMessage: async ({ message }) => {
    // BUG: each attempt makes a new key, so the provider cannot tell a replay from a new order.
    await processOrder(message, (order) => charge(order, randomUUID()));
  },
});
