import { charge } from "./billing.js";
import { processOrders } from "./orders.js";

processOrders(async (job) => {
  try {
    await charge(job.data, job.data.orderId);
  } catch (error) {
    // BUG: the job completes like any other, so it is neither retried nor kept among the failed ones.
    console.error(String(error));
  }
});
