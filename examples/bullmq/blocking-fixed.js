import { charge, env } from "./billing.js";
import { renderInvoiceInThread } from "./invoice.js";
import { processOrders } from "./orders.js";

const lockDuration = Number(env("LOCK_MS"));

processOrders(
  async (job) => {
    // FIX: the work has a thread of its own, and the event loop goes on renewing the lock.
    await renderInvoiceInThread(job.data);
    await charge(job.data);
  },
  { lockDuration, stalledInterval: Math.ceil(lockDuration / 4) },
);
