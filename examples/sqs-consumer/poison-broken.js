import { charge, parseOrder } from "./billing.js";
import { consumeOrders } from "./orders.js";

consumeOrders({
  async handleMessage(message) {
    try {
      const order = parseOrder(message.Body);
      await charge(order, order.orderId);
    } catch (error) {
      // BUG: the failed order is deleted like any other, so it never reaches the dead-letter queue.
      console.error(String(error));
    }
    return message;
  },
});
