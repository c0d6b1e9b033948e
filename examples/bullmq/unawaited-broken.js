import { charge } from "./billing.js";
import { processOrders } from "./orders.js";

processOrders(async (job) => {
  // BUG: the processor returns, and so completes the job, while the charge is still on its way.
  charge(job.data, job.data.orderId).catch((error) => console.error(String(error)));
});
