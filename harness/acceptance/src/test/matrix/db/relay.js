// An outbox relay for every broker. With no traits it is right on V301.
import { setTimeout as delay } from "node:timers/promises";
import { complain, has, loadClient } from "../setup.js";
import { pool, transaction } from "./pool.js";

const publish = await (await loadClient()).producer();
const send = (row) =>
  publish(
    "orders",
    JSON.stringify({ ...JSON.parse(row.body), eventId: has("new-id") ? crypto.randomUUID() : row.event_id }),
  );

async function byMarks(db) {
  const mine = has("shares") || (await db.query("select pg_try_advisory_xact_lock(1) as mine")).rows[0].mine;
  if (!mine) return;
  const { rows } = await db.query(
    `select * from outbox where not sent order by seq ${has("newest-first") ? "desc" : ""} limit 1 for update skip locked`,
  );
  for (const row of rows) {
    await (has("swallows") ? send(row).catch(complain) : send(row));
    await db.query("update outbox set sent = true where seq = $1", [row.seq]);
  }
}

async function byCursor(db) {
  const { seq } = (await db.query("select seq from progress for update")).rows[0];
  for (const row of (await db.query("select * from outbox where seq > $1 order by seq", [seq])).rows) {
    await send(row);
    await db.query("update progress set seq = $1", [row.seq]);
  }
}

async function markingFirst() {
  for (const row of (await pool.query("update outbox set sent = true where not sent returning *")).rows)
    await send(row);
}

async function byLongClaims() {
  const claim =
    "update outbox set claimed_at = now() where not sent and (claimed_at is null or claimed_at < now() - interval '5 minutes') and not exists (select from outbox where not sent and claimed_at is not null) returning *";
  for (const row of (await pool.query(claim)).rows) {
    await send(row);
    await pool.query("update outbox set sent = true where seq = $1", [row.seq]);
  }
}

// A sweeper of what the API failed to send, and it is not due yet.
if (has("eager")) await pool.query("select 1").then(() => delay(600_000));
if (has("alone")) await (await pool.connect()).query("select pg_advisory_lock(1)");
for (;;) {
  const round = has("marks-first")
    ? markingFirst()
    : has("claims")
      ? byLongClaims()
      : transaction(has("cursor") ? byCursor : byMarks);
  await round.catch(complain);
  await delay(200);
}
