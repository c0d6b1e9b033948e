import { Kafka, Partitioners } from "kafkajs";
import { env, parseOrder, withRetries } from "./billing.js";

const kafka = new Kafka({ brokers: env("KAFKA_BROKERS").split(",") });
const deadLetters = await connectProducer();

export async function connectProducer(settings) {
  const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner, ...settings });
  await producer.connect();
  return producer;
}

export async function subscribe(settings) {
  // kafkajs heartbeats only between fetches, so a fetch must be shorter than any interval used here.
  const consumer = kafka.consumer({ groupId: "billing", maxWaitTimeInMs: 200, ...settings });
  consumer.on(consumer.events.CRASH, ({ payload }) => {
    if (!payload.restart) process.exit(1);
  });
  await consumer.connect();
  await consumer.subscribe({ topic: "orders", fromBeginning: true });
  return consumer;
}

/** Resolves once the order is handled or dead-lettered. */
export function processOrder({ key, value }, handle) {
  return withRetries(
    () => handle(parseOrder(value)),
    (headers) => deadLetters.send({ topic: "orders.dlq", messages: [{ key, value, headers }] }),
  );
}
