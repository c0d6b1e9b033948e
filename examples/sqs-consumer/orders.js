import { Consumer } from "sqs-consumer";
import { env } from "./billing.js";

/**
 * The SDK takes its endpoint from the environment. A message that the handler returns is deleted.
 * @param {Omit<import("sqs-consumer").ConsumerOptions, "queueUrl">} options
 */
export function consumeOrders(options) {
  const consumer = Consumer.create({ queueUrl: env("QUEUE_URL"), batchSize: 10, ...options });
  consumer.on("error", (error) => console.error(error.message));
  consumer.on("processing_error", (error) => console.error(error.message));
  consumer.start();
}
