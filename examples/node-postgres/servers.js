import { Kafka, logLevel, Partitioners } from "kafkajs";
import pg from "pg";

export const kafka = new Kafka({ brokers: String(process.env.KAFKA_BROKERS).split(","), logLevel: logLevel.ERROR });
export const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
pool.on("error", console.error);

/** @typedef {{order_id: string, customer: string, event_id: string}} OrderPlaced */

/** @returns {Promise<(event: OrderPlaced) => Promise<unknown>>} resolves once Kafka has the event */
export async function publisher() {
  const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
  await producer.connect();
  return ({ order_id, customer, event_id }) =>
    producer.send({
      topic: "orders",
      messages: [{ key: customer, value: JSON.stringify({ orderId: order_id, eventId: event_id }) }],
    });
}

/** @param {(db: pg.PoolClient) => Promise<unknown>} steps */
export async function transaction(steps) {
  const db = await pool.connect();
  try {
    await db.query("begin");
    await steps(db);
    await db.query("commit");
    db.release();
  } catch (error) {
    db.release(true);
    throw error;
  }
}
