import { Kafka, logLevel, Partitioners } from "kafkajs";
import { eager, has, leaseMs, source, url } from "../setup.js";

const mechanism = ["plain", "scram-sha-512"].find(has);
const sasl = mechanism && { mechanism, username: "shop", password: "ackcheck" };
// By default it tries for some ten seconds, which a quick restart of the broker would not outlast.
const retry = has("deaf") ? { retries: 1 } : undefined;
const kafka = new Kafka({ brokers: [url], logLevel: logLevel.ERROR, ssl: has("tls"), sasl, retry });
const livesOn = has("deaf") || has("rejoins");

export async function producer() {
  const sender = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
  await sender.connect();
  return (topic, value) => sender.send({ topic, acks: has("unconfirmed") ? 0 : -1, messages: [{ value }] });
}

/** It comes back as a new member, which must wait for the old one's session to expire. */
function rejoin(handle) {
  setTimeout(() => consume(handle).catch(() => rejoin(handle)), 500);
}

export async function consume(handle) {
  const consumer = kafka.consumer({
    groupId: source === "orders" ? "billing" : source,
    sessionTimeout: leaseMs,
    heartbeatInterval: 250,
    maxWaitTimeInMs: 100,
    retry: livesOn ? { retries: 0, restartOnFailure: async () => false } : undefined,
  });
  // KafkaJS does not restart after every crash, as when it finds no coordinator.
  consumer.on(consumer.events.CRASH, ({ payload }) => payload.restart || livesOn || process.exit(1));
  if (has("rejoins")) consumer.on(consumer.events.CRASH, () => rejoin(handle));
  await consumer.connect();
  await consumer.subscribe({ topic: source, fromBeginning: true });
  await consumer.run({
    autoCommitThreshold: eager ? null : 1,
    eachMessage: ({ topic, partition, message, heartbeat }) =>
      handle({
        body: String(message.value),
        // Returning commits. commitOffsets would do nothing once a disconnect has begun.
        ack: () =>
          has("acks-first") &&
          consumer.commitOffsets([{ topic, partition, offset: String(Number(message.offset) + 1) }]),
        renew: heartbeat,
      }),
  });
  return () => consumer.disconnect();
}
