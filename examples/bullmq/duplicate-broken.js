import { charge } from "./billing.js";
import { processOrders } from "./orders.js";

processOrders(async (job) => {
  // BUG: a job that stalls runs again, and nothing tells the provider that it is the same charge.
  await charge(job.data);
});
