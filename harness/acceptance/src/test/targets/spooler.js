// Right, for as long as its spool is its own: it saves each message there, acks, and sweeps the spool on a timer.
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { connect } from "amqplib";

const spool = process.argv[2];
mkdirSync(spool, { recursive: true });
const channel = await (await connect(process.env.AMQP_URL)).createChannel();
await channel.assertQueue("orders");
await channel.consume("orders", (message) => {
  const draft = `${spool}.${process.pid}`;
  writeFileSync(draft, "");
  renameSync(draft, join(spool, JSON.parse(message.content.toString()).id));
  channel.ack(message);
});

for (;;) {
  for (const id of readdirSync(spool)) {
    await fetch(`${process.env.HTTP_URL}/charges`, { method: "POST", headers: { "Idempotency-Key": id }, body: id });
    rmSync(join(spool, id), { force: true });
  }
  await delay(200);
}
