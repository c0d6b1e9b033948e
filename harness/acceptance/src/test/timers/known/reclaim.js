// Acks after a keyed charge. The argument is the seconds between its claims of entries that were idle for a minute.
import { randomUUID } from "node:crypto";
import { Redis } from "ioredis";
import { charge, keyOf } from "./payments.js";

const redis = new Redis(process.env.BROKER_URL);
const blocking = redis.duplicate();
const name = randomUUID();

async function bill(entries) {
  for (const [entry, [, id]] of entries) {
    try {
      await charge(id, keyOf(id));
      await redis.xack("orders", "billing", entry);
    } catch (error) {
      console.error(error);
    }
  }
}

async function reclaim() {
  const [, entries] = await redis.xautoclaim("orders", "billing", name, 60_000, "0-0", "COUNT", 100);
  await bill(entries);
}

await redis.xgroup("CREATE", "orders", "billing", "0", "MKSTREAM").catch((error) => {
  if (!error.message.startsWith("BUSYGROUP")) throw error;
});
setInterval(reclaim, process.argv[2] * 1000);
while (true) {
  const streams = await blocking.xreadgroup(
    "GROUP",
    "billing",
    name,
    "COUNT",
    1,
    "BLOCK",
    5000,
    "STREAMS",
    "orders",
    ">",
  );
  await bill(streams?.[0][1] ?? []);
}
