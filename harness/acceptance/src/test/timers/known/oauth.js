// Claims the order in Redis for a day, signs in if it has no token yet, and charges.
import amqp from "amqplib";
import { Redis } from "ioredis";
import { call, charge } from "./payments.js";

const redis = new Redis(process.env.REDIS_URL);
let token;

async function bill({ id }) {
  if (!(await redis.set(`order:${id}`, "seen", "EX", 86_400, "NX"))) return;
  token ??= (await call("/oauth/token", { method: "POST", body: "grant_type=client_credentials" })).access_token;
  await charge(id, { Authorization: `Bearer ${token}` }, 5000);
}

const channel = await (await amqp.connect(process.env.BROKER_URL)).createChannel();
await channel.assertQueue("orders", { durable: true });
await channel.prefetch(10);
let previous = Promise.resolve();
await channel.consume("orders", (message) => {
  previous = previous.then(async () => {
    try {
      await bill(JSON.parse(message.content));
      channel.ack(message);
    } catch (error) {
      console.error(error);
      channel.nack(message);
    }
  });
});
