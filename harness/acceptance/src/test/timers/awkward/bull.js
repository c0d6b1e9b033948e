// BullMQ workers.
import { Worker } from "bullmq";
import { Redis } from "ioredis";
import { post, program, variant } from "./common.js";
import { pool } from "./database.js";

const connection = new Redis(process.env.BROKER_URL, { maxRetriesPerRequest: null });

async function steps({ data: order }) {
  const note = `charged:${order.id}`;
  if (!(await connection.exists(note))) {
    await post("/charges", order);
    await connection.set(note, "yes", ...(variant === "expiring" ? ["EX", 15] : []));
  }
  await post("/shipments", order, order.id);
}

async function total({ data: order }) {
  const cents = variant === "add" ? "totals.cents + excluded.cents" : "excluded.cents";
  const upsert = `insert into totals values ($1, $2) on conflict (order_id) do update set cents = ${cents}`;
  await pool.query(upsert, [order.id, 100]);
}

new Worker("orders", { steps, total }[program], { connection }).on("error", console.error);
