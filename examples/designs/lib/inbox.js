import { randomUUID } from "node:crypto";
import { open, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { charge, env } from "./billing.js";
import { processOrder } from "./rabbit.js";

const inbox = env("STATE_DIR");

/** Resolves to the file's name once it is on disk. The rename hides a half-written file from the worker. */
export async function store(body) {
  const name = `${Date.now()}-${randomUUID()}.order`;
  const draft = join(inbox, `${name}.draft`);
  await writeFile(draft, body, { flush: true });
  await rename(draft, join(inbox, name));
  const folder = await open(inbox);
  await folder.sync().finally(() => folder.close());
  return name;
}

export async function stored() {
  return (await readdir(inbox)).filter((name) => name.endsWith(".order")).sort();
}

export async function apply(name) {
  const file = join(inbox, name);
  try {
    await processOrder(await readFile(file), (order) => charge(order, order.orderId));
    await rm(file);
  } catch (error) {
    // Another instance may have applied it first.
    if (error.code !== "ENOENT") throw error;
  }
}
