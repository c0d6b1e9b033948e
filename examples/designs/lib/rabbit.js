import { connect } from "amqplib";
import { env, parseOrder, withRetries } from "./billing.js";

const connection = await connect(env("AMQP_URL"));
export const channel = await connection.createConfirmChannel();
// amqplib never reconnects, so leave that to the supervisor.
channel.on("close", () => setImmediate(() => process.exit(1)));
await channel.assertQueue("orders.dlq");

/** Declares a queue and consumes it; the other options are the queue's. */
export async function consume(queue, { prefetch, ...options }, onMessage) {
  await channel.assertQueue(queue, options);
  await channel.prefetch(prefetch);
  await channel.consume(queue, (message) => {
    if (!message) throw new Error("the broker cancelled the consumer");
    return onMessage(message);
  });
}

/** Resolves once the broker has confirmed the message. */
export async function publish(queue, body, headers) {
  channel.sendToQueue(queue, body, { persistent: true, headers });
  await channel.waitForConfirms();
}

/** Resolves once the order is handled or dead-lettered. */
export function processOrder(body, handle) {
  return withRetries(
    () => handle(parseOrder(body)),
    (failure) => publish("orders.dlq", body, failure),
  );
}
