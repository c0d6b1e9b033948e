import { AckPolicy, connect, nanos } from "nats";
import { eager, has, leaseMs, source, url } from "../setup.js";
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
  if (has("starts-over")) await manager.consumers.delete(source, "billing").catch(() => {});
  await manager.consumers.add(source, {
    durable_name: "billing",
    ack_policy: AckPolicy.Explicit,
    ack_wait: nanos(leaseMs),
    ...(has("forgetful") ? { mem_storage: true, deliver_policy: "new" } : {}),
    max_deliver: has("native") ? 3 : -1,
  });
  const consumer = await jetStream.consumers.get(source, "billing");
  async function fetchSome() {
    const messages = [];
    for await (const message of await consumer.fetch({ max_messages: batchSize, expires: 1000 })) {
      messages.push({
        body: message.string(),
        attempt: message.info.redeliveryCount,
        ack: () => (eager ? message.ack() : message.ackAck()),
        fail: () => (has("terminates") ? message.term() : message.nak()),
        renew: () => message.working(),
      });
    }
    return messages;
  }
  return loop(fetchSome, handle);
}
