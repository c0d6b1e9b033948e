import { AckPolicy, connect, nanos } from "nats";
import { has, leaseMs, url } from "../setup.js";
import { batchSize, loop } from "./loop.js";

const connection = await connect({
  servers: url,
  reconnect: !has("deaf"),
  maxReconnectAttempts: -1,
  reconnectTimeWait: 200,
});
const jetStream = connection.jetstream();

export async function producer() {
  return (subject, body) => jetStream.publish(subject, body);
}

export async function consume(handle) {
  const manager = await connection.jetstreamManager();
  await manager.consumers.add("orders", {
    durable_name: "billing",
    ack_policy: AckPolicy.Explicit,
    ack_wait: nanos(leaseMs),
  });
  const consumer = await jetStream.consumers.get("orders", "billing");
  async function fetchSome() {
    const messages = [];
    for await (const message of await consumer.fetch({ max_messages: batchSize, expires: 1000 })) {
      messages.push({
        body: message.string(),
        attempt: message.info.redeliveryCount,
        ack: () => message.ackAck(),
        renew: () => message.working(),
      });
    }
    return messages;
  }
  return loop(fetchSome, handle);
}
