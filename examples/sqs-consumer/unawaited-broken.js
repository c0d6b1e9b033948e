import { charge, parseOrder } from "./billing.js";
import { consumeOrders } from "./orders.js";

consumeOrders({
  async handleMessage(message) {
    const order = parseOrder(message.Body);
    // BUG: the message is deleted while the charge is still under way, so a crash loses it.
    charge(order, order.orderId).catch(console.error);
    return message;
  },
  terminateVisibilityTimeout: true,
});
