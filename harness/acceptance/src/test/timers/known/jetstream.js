// JetStream consumers with a 30 s ack wait. The first argument picks one, and the second is its setting.
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { AckPolicy, connect, nanos } from "nats";
import { call, charge, keyOf } from "./payments.js";

const [program, setting] = process.argv.slice(2);
const redis = process.env.REDIS_URL && new Redis(process.env.REDIS_URL);

async function consume(handle) {
  const nats = await connect({ servers: process.env.BROKER_URL });
  const admin = await nats.jetstreamManager();
  const config = { durable_name: "billing", ack_policy: AckPolicy.Explicit, ack_wait: nanos(30_000) };
  await admin.consumers.add("orders", config);
  const billing = await nats.jetstream().consumers.get("orders", "billing");
  for await (const message of await billing.consume({ max_messages: 1 })) {
    try {
      await handle(message.json(), message.redelivered);
      message.ack();
    } catch (error) {
      console.error(error);
      message.nak(1000);
    }
  }
}

const chargeOnce = ({ id }) => charge(id, keyOf(id));

const programs = {
  throttle: () =>
    consume(async ({ id, customer }) => {
      const send = () => charge(id, setting === "keyed" ? keyOf(id) : {});
      const slot = `slot:${customer}`;
      if (await redis.set(slot, "taken", "PX", 5000, "NX")) return send();
      sleep(Math.max(0, await redis.pttl(slot)))
        .then(send)
        .catch(console.error);
    }),

  impatient: () => consume(({ id }) => Promise.race([charge(id), sleep(5000)])),

  patient: () => consume(({ id }) => charge(id)),

  dedup: () =>
    consume(async ({ id }) => {
      const fresh = await redis.set(`order:${id}`, "seen", "EX", Number(setting), "NX");
      if (fresh) await charge(id);
    }),

  lookup: () =>
    consume(async ({ id }, redelivered) => {
      const earlier = redelivered ? (await call(`/charges?order=${id}`)).data : [];
      if (earlier.length === 0) await charge(id, {}, 10_000);
    }),

  // The listener holds the process open after the client has spent its ten reconnects.
  health: () => {
    createServer((_, response) => response.end()).listen(Number(process.env.PORT), "127.0.0.1");
    return consume(chargeOnce).catch(console.error);
  },

  "late-start": () => sleep(10_000).then(() => consume(chargeOnce)),
};

await programs[program]();
