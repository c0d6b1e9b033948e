import { charge, env, parseOrder } from "./billing.js";
import { consumeOrders } from "./orders.js";

consumeOrders({
  batchSize: 1,
  // BUG: when the provider is slower than this, another consumer receives the order and charges it too.
  visibilityTimeout: Number(env("VISIBILITY_S")),
  async handleMessage(message) {
    await charge(parseOrder(message.Body), crypto.randomUUID());
    return message;
  },
});
