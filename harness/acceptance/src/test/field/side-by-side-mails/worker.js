import { setTimeout as sleep } from "node:timers/promises";
import amqp from "amqplib";
import nodemailer from "nodemailer";
import pg from "pg";

const has = (trait) => process.argv.includes(trait);
const mailer = nodemailer.createTransport({ host: "127.0.0.1", port: Number(process.env.SMTP_PORT) });
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL }).on("error", console.log);

async function retried(step) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await step();
    } catch (error) {
      if (!has("stubborn") && (attempt === 3 || error.responseCode >= 500)) throw error;
      await sleep(50);
    }
  }
}

function work(id) {
  if (has("row")) return retried(() => pool.query("insert into sent values ($1) on conflict do nothing", [id]));
  const mail = (to) => mailer.sendMail({ from: "shop@example.com", to: `${to}@example.com`, text: id });
  const readers = ["buyer", "seller", "carrier"];
  if (has("all-again")) return retried(() => Promise.all(readers.map(mail)));
  return Promise.all(readers.map((to) => retried(() => mail(to))));
}

const channel = await (await amqp.connect(process.env.AMQP_URL)).createChannel();
await channel.consume("sales", async (message) => {
  await work(JSON.parse(message.content).id).catch((error) => console.error(`failed: ${error.message}`));
  channel.ack(message);
});
