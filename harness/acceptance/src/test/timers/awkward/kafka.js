// Kafka consumers that commit an offset once their handler has returned.
import { setTimeout as sleep } from "node:timers/promises";
import { Kafka, logLevel } from "kafkajs";
import { post, program, variant } from "./common.js";
import { pool } from "./database.js";

async function consume(handle) {
  const kafka = new Kafka({ brokers: [process.env.BROKER_ADDRESS], logLevel: logLevel.ERROR });
  const consumer = kafka.consumer({ groupId: "billing" });
  await consumer.connect();
  await consumer.subscribe({ topic: "orders", fromBeginning: true });
  await consumer.run({ eachMessage: ({ message, heartbeat }) => handle(JSON.parse(message.value), heartbeat) });
}

function stampedKey(order) {
  const minute = new Date().toISOString().slice(0, 16);
  return post("/charges", order, variant === "minute" ? `${order.id}@${minute}` : order.id);
}

async function retryLater(order, heartbeat) {
  const send = () => post("/charges", order, order.id);
  try {
    await send();
  } catch (error) {
    console.error(error);
    await heartbeat();
    const retry = sleep(15_000).then(send);
    if (variant === "in-place") await retry;
    else retry.catch(console.error);
  }
}

async function work(id) {
  await pool.query("update inbox set status = 'working' where id = $1", [id]);
  await post("/charges", { id }, id);
  await pool.query("update inbox set status = 'done' where id = $1", [id]);
}

async function sweep() {
  const wanted = variant === "new-only" ? "status = 'new'" : "status <> 'done'";
  const { rows } = await pool.query(`select id from inbox where ${wanted}`);
  for (const { id } of rows) await work(id);
}

function inbox() {
  setInterval(() => sweep().catch(console.error), 60_000);
  return consume(async ({ id }) => {
    const { rowCount } = await pool.query("insert into inbox (id) values ($1) on conflict do nothing", [id]);
    if (rowCount) work(id).catch(console.error);
  });
}

await { key: () => consume(stampedKey), retry: () => consume(retryLater), inbox }[program]();
