import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { env } from "./billing.js";

const state = env("STATE_DIR");

/** A lock is a directory holding one file, named after its owner's pid. An empty one is free. */
export async function withLock(id, work) {
  const lock = join(state, `${id}.lock`);
  const claim = join(state, `${randomUUID()}.claim`);
  mkdirSync(claim);
  writeFileSync(join(claim, String(process.pid)), "");
  while (!take(claim, lock)) {
    // A killed owner never unlocks.
    for (const owner of readdirSync(lock)) {
      if (!isAlive(Number(owner))) rmSync(join(lock, owner), { force: true });
    }
    await sleep(20);
  }
  try {
    return await work();
  } finally {
    rmSync(join(lock, String(process.pid)));
  }
}

/** A rename replaces only a missing or empty directory, and does so atomically. */
function take(claim, lock) {
  try {
    renameSync(claim, lock);
    return true;
  } catch (error) {
    if (error.code === "ENOTEMPTY" || error.code === "EEXIST") return false;
    throw error;
  }
}

function isAlive(pid) {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return error.code !== "ESRCH";
  }
}
