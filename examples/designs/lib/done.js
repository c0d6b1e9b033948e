import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { charge, env } from "./billing.js";

const state = env("STATE_DIR");

/** Check, act, record: right only while nobody else has the same order. */
export async function chargeUnlessDone(order) {
  const done = join(state, `${order.orderId}.done`);
  if (existsSync(done)) return;
  await charge(order);
  writeFileSync(done, "");
}
