import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import { complain, eager, has, leaseMs, source, url } from "../setup.js";

const connection = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => (has("deaf") ? null : 200) });
connection.on("error", complain);

export async function producer() {
  const queues = Object.fromEntries(
    ["orders", "orders-dlq", "shipped"].map((name) => [name, new Queue(name, { connection }).on("error", complain)]),
  );
  return (queue, body) => queues[queue].add("order", queue === "orders-dlq" ? { body } : JSON.parse(body));
}

export async function consume(handle) {
  // A job is acked by returning, and the worker renews its lock by itself.
  const run = ({ data }) => {
    // A malformed body comes as a JSON string.
    const body = typeof data === "string" ? data : JSON.stringify(data);
    return new Promise((ack, fail) => handle({ body, ack, fail, renew() {} }).catch(fail));
  };
  const worker = new Worker(source, run, {
    connection,
    concurrency: eager ? 200 : 1,
    lockDuration: leaseMs,
    stalledInterval: Math.ceil(leaseMs / 4),
    skipLockRenewal: has("no-heartbeat"),
  });
  worker.on("error", complain);
  return () => worker.close();
}
