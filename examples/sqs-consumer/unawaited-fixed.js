import { charge, parseOrder } from "./billing.js";
import { consumeOrders } from "./orders.js";

consumeOrders({
  async handleMessage(message) {
    const order = parseOrder(message.Body);
    // FIX: until the charge is made, a crash leaves the message to be delivered again.
    await charge(order, order.orderId);
    return message;
  },
  terminateVisibilityTimeout: true,
});
