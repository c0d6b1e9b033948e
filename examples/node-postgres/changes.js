import { kafka } from "./servers.js";

/** @typedef {{id: string, cents: number}} Row */
/** @typedef {{op: "c" | "r" | "u" | "d", before: Row, after: Row}} Change */

/** @param {(change: Change) => Promise<unknown>} apply */
export async function followChanges(apply) {
  const consumer = kafka.consumer({ groupId: "totals", maxWaitTimeInMs: 500 });
  await consumer.connect();
  await consumer.subscribe({ topic: "shop.public.orders", fromBeginning: true });
  await consumer.run({
    eachMessage: async ({ message }) => {
      // A delete is followed by a tombstone, which has no value.
      if (message.value) await apply(JSON.parse(String(message.value)));
    },
  });
}
