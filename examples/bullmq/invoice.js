import { once } from "node:events";
import { isMainThread, Worker, workerData } from "node:worker_threads";

/**
 * Stands for CPU-bound work, such as drawing a PDF: it keeps its thread for as long as the order says.
 * @param {import("./billing.js").Order} order
 */
export function renderInvoice(order) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, order.renderMs ?? 0);
}

/** @param {import("./billing.js").Order} order */
export async function renderInvoiceInThread(order) {
  await once(new Worker(new URL(import.meta.url), { workerData: order }), "exit");
}

if (!isMainThread) renderInvoice(workerData);
