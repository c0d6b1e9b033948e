// One consumer for every broker. With no traits it is right on every oracle.
import { existsSync, writeFileSync } from "node:fs";
import { call } from "./http.js";
import { complain, has, leaseMs, loadClient, source } from "./setup.js";

const ATTEMPTS = 3;
const client = await loadClient();
const publish = await client.producer();

async function charge(order) {
  const status = await call("POST", `/${source === "orders" ? "charges" : source}`, JSON.stringify(order), {
    headers: has("no-key") || (order.express && !has("keys-all")) ? {} : { "Idempotency-Key": order.id },
    signal: has("impatient") ? AbortSignal.timeout(leaseMs / 2) : undefined,
  });
  if (status >= 300) throw new Error(`the charge failed with status ${status}`);
}

async function work(body) {
  const order = JSON.parse(body);
  const busyUntil = Date.now() + (order.spinMs ?? 0);
  if (has("blocks")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, busyUntil - Date.now());
  else if (order.spinMs) await new Promise((resolve) => setTimeout(resolve, order.spinMs));
  if (has("reserves")) await call("PUT", "/stock", body, { signal: AbortSignal.timeout(leaseMs / 2) });
  if (order.remember && existsSync(order.remember)) return;
  await charge(order);
  if (order.remember) writeFileSync(order.remember, "");
  if (has("ships")) await publish("shipped", JSON.stringify({ id: order.id, eventId: `shipped-${order.id}` }));
}

async function workOrGiveUp(body) {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    try {
      return await work(body);
    } catch (error) {
      complain(error);
    }
  }
  if (!has("drops-poison")) await publish("orders-dlq", body);
}

let cold = has("warms-up");

async function handle(message) {
  if (cold) await new Promise((resolve) => setTimeout(resolve, 1500));
  cold = false;
  if (has("tries-twice") && message.attempt > 2) return await message.ack();
  if (has("acks-first")) await message.ack();
  const heartbeat = has("no-heartbeat") ? undefined : setInterval(() => message.renew()?.catch(complain), leaseMs / 6);
  try {
    await workOrGiveUp(message.body);
  } finally {
    clearInterval(heartbeat);
  }
  if (!has("acks-first")) await message.ack();
}

const stop = await client.consume(handle);
if (!has("abrupt")) process.once("SIGTERM", () => stop().finally(() => process.exit(0)));
// As a health endpoint would, this keeps a process alive that has lost its broker.
setInterval(() => {}, 60_000);
