// A Redis Streams consumer whose read loop outlives every error. Its variants differ in how the client reconnects.
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { post, variant } from "./common.js";

const retryStrategy = variant === "budget" ? (attempt) => (attempt <= 8 ? 5000 : null) : () => 45_000;
const redis = new Redis(process.env.BROKER_URL, { retryStrategy, maxRetriesPerRequest: null });
redis.on("error", (error) => console.error(error.message));

async function read(from) {
  const streams = await redis.xreadgroup(
    "GROUP",
    "billing",
    "main",
    "COUNT",
    10,
    "BLOCK",
    5000,
    "STREAMS",
    "orders",
    from,
  );
  const entries = streams?.[0][1] ?? [];
  for (const [entry, [, id]] of entries) {
    await post("/charges", { id }, id);
    await redis.xack("orders", "billing", entry);
  }
  return entries.length;
}

while (true) {
  try {
    await redis.xgroup("CREATE", "orders", "billing", "0", "MKSTREAM").catch((error) => {
      if (!error.message.startsWith("BUSYGROUP")) throw error;
    });
    for (let from = "0"; ; ) {
      if ((await read(from)) === 0) from = ">";
    }
  } catch (error) {
    console.error(error.message);
    await sleep(5000);
  }
}
