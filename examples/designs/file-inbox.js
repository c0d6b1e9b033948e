import { setTimeout as sleep } from "node:timers/promises";
import { apply, store, stored } from "./lib/inbox.js";
import { channel, consume } from "./lib/rabbit.js";

await consume("orders", { prefetch: 10 }, async (message) => {
  await store(message.content);
  // Safe before the charge: the file outlives a crash, and the worker reads the whole folder.
  channel.ack(message);
});

while (true) {
  await sleep(2000);
  for (const name of await stored()) await apply(name);
}
