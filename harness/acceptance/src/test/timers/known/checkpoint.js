// Notes on the job that it has charged, once it has. With the argument "keyed" the charge has an idempotency key.
import { Worker } from "bullmq";
import { Redis } from "ioredis";
import { charge, keyOf } from "./payments.js";

async function bill(job) {
  const { id, step } = job.data;
  if (step === "charged") return;
  await charge(id, process.argv[2] === "keyed" ? keyOf(id) : {});
  await job.updateData({ id, step: "charged" });
}

const connection = new Redis(process.env.BROKER_URL, { maxRetriesPerRequest: null });
new Worker("orders", bill, { connection }).on("error", console.error);
