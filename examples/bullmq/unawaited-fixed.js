import { charge } from "./billing.js";
import { processOrders } from "./orders.js";

processOrders(async (job) => {
  // FIX: the job stays active until the charge has returned.
  await charge(job.data, job.data.orderId);
});
