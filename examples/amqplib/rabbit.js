import { connect } from "amqplib";
import { env, parseOrder } from "./billing.js";

const ATTEMPTS = 3;

const connection = await connect(env("AMQP_URL"));
export const channel = await connection.createConfirmChannel();
// amqplib never reconnects, so leave that to the supervisor.
channel.on("close", () => setImmediate(() => process.exit(1)));
await channel.assertQueue("orders.dlq");

/**
 * Resolves once the message is handled or dead-lettered, and so is safe to ack.
 * @param {import("amqplib").Message} message
 * @param {(order: import("./billing.js").Order) => Promise<void>} handle
 */
export async function processOrder(message, handle) {
  let reason = "";
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    try {
      return await handle(parseOrder(message.content));
    } catch (error) {
      reason = String(error);
    }
  }
  channel.sendToQueue("orders.dlq", message.content, { persistent: true, headers: { reason, attempts: ATTEMPTS } });
  await channel.waitForConfirms();
}
