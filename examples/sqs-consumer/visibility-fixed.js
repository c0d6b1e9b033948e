import { charge, env, parseOrder } from "./billing.js";
import { consumeOrders } from "./orders.js";

const visibilityTimeout = Number(env("VISIBILITY_S"));

consumeOrders({
  batchSize: 1,
  visibilityTimeout,
  // FIX: the order stays hidden for as long as its handler runs.
  heartbeatInterval: visibilityTimeout / 3,
  async handleMessage(message) {
    await charge(parseOrder(message.Body), crypto.randomUUID());
    return message;
  },
});
