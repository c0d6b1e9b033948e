import { setTimeout as delay } from "node:timers/promises";
import { publisher, transaction } from "./servers.js";

const publish = await publisher();

for (;;) {
  await transaction(async (db) => {
    // One relay at a time keeps the events in order.
    await db.query("select pg_advisory_xact_lock(1)");
    // FIX: every row that is not marked is due, and it is marked only once Kafka has it.
    const { rows } = await db.query("select * from outbox where not sent order by seq");
    for (const row of rows) {
      await publish(row);
      await db.query("update outbox set sent = true where seq = $1", [row.seq]);
    }
  }).catch(console.error);
  await delay(200);
}
