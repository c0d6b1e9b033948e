import { charge } from "./billing.js";
import { processOrders } from "./orders.js";

processOrders(async (job) => {
  // FIX: an error fails the attempt, and after the last one the job stays in the failed set.
  await charge(job.data, job.data.orderId);
});
