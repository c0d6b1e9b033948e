import { Worker } from "bullmq";
import { env } from "./billing.js";

/**
 * @param {import("bullmq").Processor<import("./billing.js").Order>} processor
 * @param {Omit<import("bullmq").WorkerOptions, "connection">} [options]
 */
export function processOrders(processor, options) {
  const worker = new Worker("orders", processor, { connection: { url: env("REDIS_URL") }, ...options });
  worker.on("error", (error) => console.error(String(error)));
  process.once("SIGTERM", () => worker.close());
}
