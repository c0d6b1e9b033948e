import { setTimeout as delay } from "node:timers/promises";
import { publisher, transaction } from "./servers.js";

const publish = await publisher();

for (;;) {
  await transaction(async (db) => {
    const cursor = await db.query("select seq from relay_cursor for update");
    // BUG: a lower seq that commits after a higher one is already behind the cursor, and is never sent.
    const { rows } = await db.query("select * from outbox where seq > $1 order by seq", [cursor.rows[0].seq]);
    for (const row of rows) {
      await publish(row);
      await db.query("update relay_cursor set seq = $1", [row.seq]);
    }
  }).catch(console.error);
  await delay(200);
}
