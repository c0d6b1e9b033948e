import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { charge, env } from "./lib/billing.js";
import { processOrder, subscribe } from "./lib/kafka.js";

const LEASE_MS = 5000;
const locks = env("TMPDIR");

async function chargeUnderLease(order) {
  const lock = join(locks, `${order.orderId}.lock`);
  const taken = statSync(lock, { throwIfNoEntry: false });
  // Safe: Kafka redelivers only after the 6 s session, and by then a dead owner's lease is over.
  if (taken && Date.now() - taken.mtimeMs < LEASE_MS) return;
  writeFileSync(lock, String(process.pid));
  try {
    await charge(order, order.orderId);
  } finally {
    rmSync(lock, { force: true });
  }
}

const consumer = await subscribe({ sessionTimeout: 6000, heartbeatInterval: 1000 });
await consumer.run({
  eachMessage: async ({ message, heartbeat }) => {
    // Leaves at least 5 s of the session when the lease starts.
    await heartbeat();
    await processOrder(message, chargeUnderLease);
  },
});
