import { Kafka } from "kafkajs";
import pg from "pg";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const consumer = new Kafka({ brokers: [process.env.KAFKA_BROKERS] }).consumer({
  groupId: "reader",
  maxWaitTimeInMs: 200,
});
await consumer.subscribe({ topic: "changes", fromBeginning: true });

async function follow({ op, before, after }) {
  if (op === "d") return pool.query("delete from cache where id = $1", [before.id]);
  const unchanged = process.argv[2] === "careful" && after.html === "__debezium_unavailable_value";
  return pool.query(
    "insert into cache values ($1, $2) on conflict (id) do update set html = coalesce(excluded.html, cache.html)",
    [after.id, unchanged ? null : after.html],
  );
}

await consumer.run({ eachMessage: async ({ message }) => message.value && follow(JSON.parse(message.value)) });
