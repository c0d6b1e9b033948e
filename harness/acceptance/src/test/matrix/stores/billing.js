// One consumer for MySQL and MongoDB. With no traits its inbox and its effect share a transaction.
import { setTimeout as delay } from "node:timers/promises";
import { complain, has, loadClient } from "../setup.js";
import { plain, transaction } from "./store.js";

const ATTEMPTS = 3;
const client = await loadClient();
const publish = await client.producer();

async function work(order, message) {
  if (has("adds")) return plain.add(order.customer);
  if (has("sets")) return plain.set(order.customer, 100);
  if (has("versions")) return plain.set(order.customer, order.version, has("guards"));
  if (has("unguarded")) return plain.book(order.id);
  if (has("reserves")) return (await plain.reserve(order.id)) && plain.book(order.id);
  if (has("checks")) return (await plain.seen(order.id)) || plain.book(order.id).then(() => plain.reserve(order.id));
  await transaction(async (db) => {
    if (await db.reserve(order.id)) await db.book(order.id);
    if (has("acks-first")) await message.ack();
  });
}

async function workOrGiveUp(message) {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    try {
      return await work(JSON.parse(message.body), message);
    } catch (error) {
      complain(error);
      if (has("versions")) return void delay(300).then(() => work(JSON.parse(message.body)));
    }
  }
  if (!has("drops-poison")) await publish("orders-dlq", message.body);
}

const stop = await client.consume(async (message) => {
  await workOrGiveUp(message);
  if (!has("acks-first")) await message.ack();
});
if (!has("abrupt")) process.once("SIGTERM", () => stop().finally(() => process.exit(0)));
