import { connect } from "amqplib";
import { complain, eager, has, leaseMs, source, url } from "../setup.js";

const connection = await connect(url, { noDelay: true });
let closing = false;
connection.on("error", complain);
connection.on("close", () => has("deaf") || closing || process.exit(1));

export async function producer() {
  const channel = await connection.createConfirmChannel();
  return async (queue, body) => {
    channel.publish(has("via-exchange") ? "amq.fanout" : "", queue, Buffer.from(body), {
      persistent: !has("transient"),
    });
    await channel.waitForConfirms();
  };
}

export async function consume(handle) {
  const channel = await connection.createChannel();
  channel.on("error", complain);
  const quorum = { arguments: { "x-queue-type": "quorum", "x-consumer-timeout": leaseMs } };
  if (!has("declared")) await channel.assertQueue(source, has("transient") ? { durable: false } : quorum);
  await channel.prefetch(eager ? 0 : has("buffers") ? 20 : 1);
  let done = Promise.resolve();
  const { consumerTag } = await channel.consume(source, (message) => {
    if (!message) return;
    const delivery = {
      body: String(message.content),
      ack: () => channel.ack(message),
      fail: () => channel.reject(message, false),
      renew() {},
    };
    done = done.then(() => handle(delivery)).catch(complain);
  });
  return async () => {
    closing = true;
    await channel.cancel(consumerTag);
    await done;
    await channel.close();
  };
}
