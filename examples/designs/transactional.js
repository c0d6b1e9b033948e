import { setTimeout as sleep } from "node:timers/promises";
import { charge } from "./lib/billing.js";
import { connectProducer, processOrder, subscribe } from "./lib/kafka.js";

// The fixed id lets a restarted process abort the transaction that a crash left open.
const producer = await connectProducer({ transactionalId: "billing", idempotent: true, maxInFlightRequests: 1 });

async function sendOffsets(transaction, topics) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await transaction.sendOffsets({ consumerGroupId: "billing", topics });
    } catch (error) {
      // The broker may still be closing the last transaction, and kafkajs does not retry that here.
      if (error.type !== "CONCURRENT_TRANSACTIONS" || attempt === 100) throw error;
      await sleep(20);
    }
  }
}

async function commit(topic, partition, offset) {
  try {
    const transaction = await producer.transaction();
    await sendOffsets(transaction, [{ topic, partitions: [{ partition, offset }] }]);
    await transaction.commit();
  } catch (error) {
    // A fenced producer stays fenced; only a new one can go on.
    console.error(error);
    process.exit(1);
  }
}

const consumer = await subscribe();
await consumer.run({
  autoCommit: false,
  eachBatch: async ({ batch, heartbeat }) => {
    for (const message of batch.messages) {
      // The transaction cannot undo an HTTP call, so the key is what makes a replay safe.
      await processOrder(message, (order) => charge(order, order.orderId));
      await heartbeat();
    }
    await commit(batch.topic, batch.partition, String(BigInt(batch.lastOffset()) + 1n));
  },
});
