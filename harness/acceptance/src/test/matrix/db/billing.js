// One consumer with a database, for every broker. With no traits its inbox and its effect share a transaction.
import { setTimeout as delay } from "node:timers/promises";
import { complain, has, loadClient } from "../setup.js";
import { apply } from "./effects.js";
import { pool, transaction } from "./pool.js";

const ATTEMPTS = 3;
const LOCK_MS = 6000;
const client = await loadClient();
const publish = await client.producer();
const redis = has("locks") ? new (await import("ioredis")).Redis(process.env.REDIS_URL) : undefined;
if (has("wipes")) await pool.query("truncate ledger, inbox");

const reserve = async (db, order) =>
  (
    await db.query("insert into inbox (id, customer) values ($1, $2) on conflict do nothing", [
      order.id,
      order.customer,
    ])
  ).rowCount > 0;

async function underLock(order) {
  while (!(await redis.set(order.id, "", "PX", LOCK_MS, "NX"))) {
    if (has("skips")) return;
    await delay(100);
  }
  const renewal = has("renews") ? setInterval(() => redis.pexpire(order.id, LOCK_MS), LOCK_MS / 6) : undefined;
  try {
    const booked = await pool.query("select from ledger where order_id = $1", [order.id]);
    if (booked.rowCount === 0) await apply(pool, order);
  } finally {
    clearInterval(renewal);
  }
  await redis.del(order.id);
}

async function applyInbox(db) {
  for (const order of (await db.query("select * from inbox where not done for update skip locked")).rows) {
    await apply(db, order);
    await db.query("update inbox set done = true where id = $1", [order.id]);
  }
}

let emptied = Promise.resolve();
const emptyInbox = () => (emptied = emptied.then(() => transaction(applyInbox)).catch(complain));

async function work(order, message) {
  if (has("locks")) return underLock(order);
  if (has("hands-off") && has("acks-first")) {
    await message.ack();
    await reserve(pool, order);
    // It takes no other message meanwhile, so a kill at the effect finds none between its ack and its store.
    return emptyInbox();
  }
  if (has("hands-off")) return reserve(pool, order);
  if (has("unguarded")) return apply(pool, order);
  if (has("reserves")) return (await reserve(pool, order)) && apply(pool, order);
  if (has("checks")) {
    if ((await pool.query("select from inbox where id = $1", [order.id])).rowCount === 0) await apply(pool, order);
    return reserve(pool, order);
  }
  const first = await transaction(async (db) => {
    const fresh = await reserve(db, order);
    if (fresh) await apply(db, order);
    if (has("acks-first")) await message.ack();
    return fresh;
  });
  if (has("ships") && (first || !has("once")))
    await publish("shipped", JSON.stringify({ id: order.id, eventId: order.id }));
}

async function workOrGiveUp(message) {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    try {
      return await work(JSON.parse(message.body), message);
    } catch (error) {
      complain(error);
    }
  }
  if (!has("drops-poison")) await publish("orders-dlq", message.body);
}

const stop = await client.consume(async (message) => {
  await workOrGiveUp(message);
  if (!has("acks-first")) await message.ack();
});
if (!has("abrupt")) process.once("SIGTERM", () => stop().finally(() => process.exit(0)));

while (has("hands-off")) {
  await emptyInbox();
  await delay(200);
}
