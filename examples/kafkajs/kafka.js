import { Kafka, Partitioners } from "kafkajs";
import { env, parseOrder } from "./billing.js";

const ATTEMPTS = 3;

const kafka = new Kafka({ brokers: env("KAFKA_BROKERS").split(",") });
const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
// A rebalance waits for the fetch in flight, which by default lasts 5 s.
export const consumer = kafka.consumer({ groupId: "billing", maxWaitTimeInMs: 500 });
consumer.on(consumer.events.CRASH, ({ payload }) => {
  if (!payload.restart) process.exit(1);
});
await Promise.all([producer.connect(), consumer.connect()]);

/**
 * Resolves once the message is handled or dead-lettered, and so is safe to commit.
 * @param {import("kafkajs").KafkaMessage} message
 * @param {(order: import("./billing.js").Order) => Promise<void>} handle
 */
export async function processOrder(message, handle) {
  let reason = "";
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    try {
      return await handle(parseOrder(message.value));
    } catch (error) {
      reason = String(error);
    }
  }
  const headers = { ...message.headers, reason, attempts: String(ATTEMPTS) };
  await producer.send({ topic: "orders.dlq", messages: [{ key: message.key, value: message.value, headers }] });
}
