import { charge } from "./billing.js";
import { processOrders } from "./orders.js";

processOrders(async (job) => {
  // FIX: the key comes from the order. job.id would differ when the same order is added twice.
  await charge(job.data, job.data.orderId);
});
