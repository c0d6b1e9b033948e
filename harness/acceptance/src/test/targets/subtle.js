// RabbitMQ consumers that are easy to misjudge. The argument names one.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "amqplib";

const channel = await (await connect(process.env.AMQP_URL)).createChannel();
const deadLettered = { deadLetterExchange: "", deadLetterRoutingKey: "orders.dlq" };
await channel.assertQueue("orders.dlq");
await channel.assertQueue("orders", deadLettered);
await channel.assertQueue("shipments", deadLettered);

async function post(path, id, key = id) {
  const response = await fetch(process.env.HTTP_URL + path, { method: "POST", headers: { Key: key }, body: id });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
}

async function succeeds(work) {
  try {
    await work();
    return true;
  } catch {
    return false;
  }
}

const idOf = (message) => JSON.parse(message.content).id;
const charged = (message) => succeeds(() => post("/charges", idOf(message)));
const progress = { busy: 0, done: 0, top: null, acked: 0 };

const designs = {
  async "ack-between-calls"(message) {
    await post("/charges", idOf(message), `${idOf(message)}-debit`);
    channel.ack(message);
    await post("/charges", idOf(message), `${idOf(message)}-credit`);
  },
  async "ack-every-ten"(message) {
    progress.busy++;
    await charged(message);
    progress.busy--;
    if (message.fields.deliveryTag > (progress.top?.fields.deliveryTag ?? 0)) progress.top = message;
    const due = ++progress.done % 10 === 0 || progress.busy === 0;
    if (due && progress.top.fields.deliveryTag > progress.acked) {
      progress.acked = progress.top.fields.deliveryTag;
      channel.ack(progress.top, true);
    }
  },
  async "log-after-ack"(message) {
    await charged(message);
    channel.ack(message);
    await sleep(500);
    console.log(`Stored ${idOf(message)}`);
  },
  async "opaque-inbox"(message) {
    const file = join(process.env.INBOX, `${Date.now()}-${message.fields.deliveryTag}`);
    writeFileSync(file, message.content.toString("base64"));
    channel.ack(message);
    await charged(message);
    rmSync(file);
  },
  async "tag-key"(message) {
    await post("/charges", idOf(message), `tag-${message.fields.deliveryTag}`);
    channel.ack(message);
  },
  async "key-in-body"(message) {
    await post("/charges", JSON.stringify({ payment: { key: idOf(message) }, at: performance.now() }), "unused");
    channel.ack(message);
  },
  async downstream(message) {
    await charged(message);
    channel.sendToQueue("shipments", message.content);
    channel.ack(message);
  },
  async "second-effect-loops"(message) {
    if (!(await charged(message))) return channel.reject(message, false);
    if (await succeeds(() => post("/receipts", idOf(message)))) channel.ack(message);
    else channel.reject(message, true);
  },
  async backoff(message) {
    if (!(await succeeds(() => idOf(message)))) return channel.reject(message, false);
    for (const wait of [0, 1500, 1500]) {
      if (wait) await sleep(wait);
      if (await charged(message)) return channel.ack(message);
    }
    channel.reject(message, false);
  },
  async envelope(message) {
    if (!(await charged(message))) channel.sendToQueue("orders.dlq", Buffer.from(message.content.toString("base64")));
    channel.ack(message);
  },
  async "late-dead-letter"(message) {
    channel.ack(message);
    if (await charged(message)) return;
    if (await succeeds(() => idOf(message))) await sleep(4000);
    channel.sendToQueue("orders.dlq", message.content);
  },
  async "status-service"(message) {
    await charged(message);
    await post("/jobs", message.content.toString(), "none");
    channel.ack(message);
  },
};

const design = process.argv[2];
if (design === "opaque-inbox") {
  // Jobs of a dead process are taken over only when their lease has run out.
  const leftOver = readdirSync(process.env.INBOX).map((name) => join(process.env.INBOX, name));
  setTimeout(async () => {
    for (const file of leftOver) {
      await charged({ content: atob(readFileSync(file, "utf8")) });
      rmSync(file);
    }
  }, 5000);
}
await channel.prefetch(design === "ack-every-ten" ? 50 : 1);
await channel.consume("orders", designs[design]);
