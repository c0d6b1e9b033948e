import { setTimeout as sleep } from "node:timers/promises";
import amqp from "amqplib";

const has = (trait) => process.argv.includes(trait);
const inHand = new Set();
let stopping = false;

async function handle(channel, message) {
  const headers = { "Idempotency-Key": JSON.parse(message.content).id };
  const response = await fetch(`${process.env.HTTP_URL}/notices`, { method: "POST", headers, body: message.content });
  if (response.ok || (stopping && has("gives-up"))) channel.ack(message);
  else channel.nack(message);
}

async function consume(again) {
  const connection = await amqp.connect(process.env.AMQP_URL);
  connection.on("error", console.log).on("close", () => sleep(200).then(() => consume(true)));
  const channel = await connection.createChannel();
  if (!(again && has("forgets"))) await channel.prefetch(5);
  await channel.consume("notices", (message) => {
    if (stopping) return;
    const work = handle(channel, message)
      .catch(console.log)
      .finally(() => inHand.delete(work));
    inHand.add(work);
  });
  process.once("SIGTERM", async () => {
    stopping = true;
    await Promise.all(inHand);
    await channel.close();
    process.exit();
  });
}

await consume(false);
