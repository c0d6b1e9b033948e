import { setTimeout as sleep } from "node:timers/promises";
import { apply, store } from "./lib/inbox.js";
import { channel, consume } from "./lib/rabbit.js";

// BUG: this starts empty, so files from before a restart are kept but never applied.
const pending = [];

await consume("orders", { prefetch: 10 }, async (message) => {
  pending.push(await store(message.content));
  channel.ack(message);
});

while (true) {
  await sleep(2000);
  for (const name of pending.splice(0)) await apply(name);
}
