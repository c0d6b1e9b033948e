import { charge, parseOrder } from "./billing.js";
import { consumeOrders } from "./orders.js";

consumeOrders({
  async handleMessage(message) {
    // FIX: an error leaves the order in the queue, and the redrive policy moves it after its last receive.
    const order = parseOrder(message.Body);
    await charge(order, order.orderId);
    return message;
  },
});
