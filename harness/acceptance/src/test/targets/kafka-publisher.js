// Publishes an event for each order: node kafka-publisher.js plain|unawaited|transactional
import { setTimeout as delay } from "node:timers/promises";
import { Kafka, Partitioners } from "kafkajs";

const mode = process.argv[2];
const transactional = mode === "transactional";
const kafka = new Kafka({ brokers: [process.env.KAFKA] });
const producer = kafka.producer({
  createPartitioner: Partitioners.DefaultPartitioner,
  ...(transactional && { transactionalId: "shipping", maxInFlightRequests: 1 }),
});
const consumer = kafka.consumer({ groupId: "shipping", maxWaitTimeInMs: 100 });
await Promise.all([producer.connect(), consumer.connect()]);
await consumer.subscribe({ topic: "orders", fromBeginning: true });

// The broker may still be closing the last transaction, and kafkajs does not wait for that everywhere.
const patiently = (step) =>
  step().catch((error) =>
    error.type === "CONCURRENT_TRANSACTIONS" ? delay(20).then(() => patiently(step)) : Promise.reject(error),
  );

await consumer.run({
  autoCommit: !transactional,
  async eachMessage({ topic, partition, message }) {
    const event = { topic: "shipped", messages: [{ value: message.value }] };
    if (!transactional) {
      const sent = producer.send(event);
      return mode === "unawaited" || (await sent);
    }
    const transaction = await producer.transaction();
    const topics = [{ topic, partitions: [{ partition, offset: String(Number(message.offset) + 1) }] }];
    await patiently(() => transaction.send(event));
    await patiently(() => transaction.sendOffsets({ consumerGroupId: "shipping", topics }));
    await transaction.commit();
  },
});
