// A Kafka worker that logs each order, in every group that its arguments name.
import { Kafka, logLevel } from "kafkajs";

const kafka = new Kafka({ brokers: [process.env.BROKER], logLevel: logLevel.NOTHING });
for (const groupId of process.argv.slice(2)) {
  const consumer = kafka.consumer({ groupId, maxWaitTimeInMs: 200 });
  await consumer.subscribe({ topic: "orders", fromBeginning: true });
  await consumer.run({
    eachMessage: async ({ message }) => {
      try {
        console.log(`${groupId} got ${JSON.parse(message.value).id}`);
      } catch {
        process.exit(1);
      }
    },
  });
}
