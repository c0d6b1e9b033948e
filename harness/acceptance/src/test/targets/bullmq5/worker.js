// node worker.js [keyed]
import { Worker } from "bullmq";

const keyed = process.argv.includes("keyed");
const connection = { host: "127.0.0.1", port: Number(process.env.REDIS_PORT) };

async function charge(job) {
  if (!job.data.id) throw new Error("the job has no id");
  const response = await fetch(`${process.env.HTTP_URL}/charges`, {
    method: "POST",
    headers: keyed ? { "Idempotency-Key": job.data.id } : {},
    body: JSON.stringify(job.data),
  });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`the charge failed with status ${response.status}`);
}

new Worker("orders", charge, { connection, prefix: "{shop}:jobs", concurrency: 4 }).on("error", console.error);
