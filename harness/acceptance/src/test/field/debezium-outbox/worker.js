import { Kafka } from "kafkajs";
import pg from "pg";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const consumer = new Kafka({ brokers: [process.env.KAFKA_BROKERS] }).consumer({
  groupId: "reader",
  maxWaitTimeInMs: 200,
});
await consumer.subscribe({ topic: "changes", fromBeginning: true });

const guard = process.argv[2] === "once" ? " where not exists (select 1 from points where event = $1)" : "";
await consumer.run({
  eachMessage: ({ message }) =>
    pool.query(`insert into points select $1::text, $2::text${guard}`, [
      String(message.headers.id),
      JSON.parse(message.value),
    ]),
});
