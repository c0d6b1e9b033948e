// RabbitMQ consumers. An order that a handler throws on is rejected, which makes it a dead letter.
import { setTimeout as sleep } from "node:timers/promises";
import amqp from "amqplib";
import { post, program, variant } from "./common.js";
import { transaction } from "./database.js";

const channel = await (await amqp.connect(process.env.BROKER_URL)).createChannel();
const charge = (order) => post("/charges", order, order.id);

async function slowRetry(order) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await charge(order);
    } catch (error) {
      if (error.status < 500 || (variant === "capped" && attempt === 4)) throw error;
      await sleep(12_000);
    }
  }
}

async function secondChance(order) {
  try {
    await charge(order);
  } catch {
    const retry = sleep(20_000).then(() => charge(order));
    if (variant === "unacked") await retry;
    else retry.catch(() => {});
  }
}

async function lock(client, id) {
  for (const end = Date.now() + 6000; Date.now() < end; await sleep(250)) {
    const { rows } = await client.query("select pg_try_advisory_xact_lock(hashtext($1)) as taken", [id]);
    if (rows[0].taken) return true;
  }
  return false;
}

function book({ id }) {
  return transaction(async (client) => {
    if (!(await lock(client, id)) && variant === "requeue") return "busy";
    const { rowCount } = await client.query("select 1 from ledger where order_id = $1", [id]);
    if (!rowCount) await client.query("insert into ledger values ($1)", [id]);
  });
}

const handle = { "slow-retry": slowRetry, "second-chance": secondChance, lock: book }[program];
await channel.assertQueue("orders.dlq", { durable: true });
await channel.assertQueue("orders", { durable: true, deadLetterExchange: "", deadLetterRoutingKey: "orders.dlq" });
await channel.prefetch(program === "lock" ? 1 : 10);
await channel.consume("orders", async (message) => {
  try {
    if ((await handle(JSON.parse(message.content))) === "busy") channel.reject(message, true);
    else channel.ack(message);
  } catch (error) {
    console.error(error);
    channel.reject(message, false);
  }
});
