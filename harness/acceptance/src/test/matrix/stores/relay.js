// An outbox relay for MySQL and MongoDB. With no traits it is right on V301.
import { setTimeout as delay } from "node:timers/promises";
import { complain, has, loadClient } from "../setup.js";
import { becomeLeader, plain } from "./store.js";

const publish = await (await loadClient()).producer();

async function sendAll() {
  for (let row = await plain.next(); row; row = await plain.next()) {
    if (has("marks-first")) await plain.mark(row);
    await publish("orders", row.body);
    if (!has("marks-first")) await plain.mark(row);
  }
}

await becomeLeader();
for (;;) {
  await sendAll().catch(complain);
  await delay(200);
}
