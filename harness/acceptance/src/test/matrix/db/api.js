// An order API for every broker. With no traits it writes to the outbox, and is right on V300.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { complain, has, loadClient } from "../setup.js";
import { pool, transaction } from "./pool.js";

const direct = has("commits-first") || has("publishes-first");
const publish = direct || has("eager") ? await (await loadClient()).producer() : undefined;

const store = (db, order) => db.query("insert into outbox (body) values ($1)", [JSON.stringify(order)]);

async function accept(order) {
  const event = JSON.stringify({ ...order, eventId: crypto.randomUUID() });
  await transaction(async (db) => {
    if (has("takes-turns")) await db.query("select pg_advisory_xact_lock(2)");
    await db.query("insert into orders (id, customer) values ($1, $2)", [order.id, order.customer]);
    if (has("publishes-first")) await publish("orders", event);
    if (!direct && !has("splits")) await store(db, order);
  });
  if (has("splits")) await store(pool, order);
  if (has("commits-first") || has("eager")) await publish("orders", event);
  if (has("eager")) await pool.query("update outbox set sent = true where body = $1", [JSON.stringify(order)]);
}

let open = 0;

createServer(async (request, response) => {
  try {
    if (open++ > 0 && has("dawdles")) await delay(6000);
    await accept(await json(request));
    response.writeHead(201).end();
  } catch (error) {
    complain(error);
    response.writeHead(500).end();
  } finally {
    open--;
  }
}).listen(Number(process.env.PORT), "127.0.0.1");
