// Commits an order with its event. The outbox is flushed after each order, and once a minute for what that missed.
import { randomUUID } from "node:crypto";
import amqp from "amqplib";
import { serve, variant } from "./common.js";
import { pool, transaction } from "./database.js";

async function publish(rows) {
  if (rows.length === 0) return;
  const connection = await amqp.connect(process.env.BROKER_URL);
  connection.on("error", console.error);
  try {
    const channel = await connection.createConfirmChannel();
    await channel.assertQueue("orders", { durable: true });
    for (const { body } of rows.sort((a, b) => a.seq - b.seq)) {
      channel.sendToQueue("orders", Buffer.from(body), { persistent: true });
    }
    await channel.waitForConfirms();
  } finally {
    await connection.close().catch(console.error);
  }
}

async function markFirst() {
  await publish((await pool.query("update outbox set sent = true where not sent returning seq, body")).rows);
}

function markLast() {
  return transaction(async (client) => {
    await client.query("select pg_advisory_xact_lock(1)");
    const { rows } = await client.query("select seq, body from outbox where not sent order by seq");
    await publish(rows);
    for (const { seq } of rows) await client.query("update outbox set sent = true where seq = $1", [seq]);
  });
}

let flushing = Promise.resolve();
function flush() {
  flushing = flushing.then(variant === "mark-first" ? markFirst : markLast).catch(console.error);
}

setInterval(flush, 60_000);
serve(async (order) => {
  const eventId = randomUUID();
  const body = JSON.stringify({ ...order, eventId });
  await transaction(async (client) => {
    await client.query("insert into orders values ($1)", [order.id]);
    await client.query("insert into outbox (event_id, body) values ($1, $2)", [eventId, body]);
  });
  flush();
  return 201;
});
