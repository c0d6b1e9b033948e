import { charge, env } from "./billing.js";
import { renderInvoice } from "./invoice.js";
import { processOrders } from "./orders.js";

const lockDuration = Number(env("LOCK_MS"));

processOrders(
  async (job) => {
    // BUG: this blocks the event loop that renews the lock, so another worker takes the job and charges too.
    renderInvoice(job.data);
    await charge(job.data);
  },
  { lockDuration, stalledInterval: Math.ceil(lockDuration / 4) },
);
