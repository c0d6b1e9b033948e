// One RabbitMQ worker for many tests. Its arguments name the habits that it has.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "amqplib";

const has = (habit) => process.argv.includes(habit);
const settings = process.env.SETTINGS ? JSON.parse(readFileSync(process.env.SETTINGS, "utf8")) : process.env;
const channel = await (await connect(settings.AMQP_URL)).createChannel();
const queue = has("other-queue") ? "invoices" : "orders";
if (!has("no-declare")) {
  await channel.assertQueue("refused");
  await channel.assertQueue(queue, { deadLetterExchange: "", deadLetterRoutingKey: "refused" });
}
if (has("health")) createServer((_, response) => response.end()).listen(Number(process.env.PORT), "127.0.0.1");

let calls = 0;
function keyFor(id) {
  if (has("constant-key")) return "always";
  return has("counter-key") ? `call-${++calls}` : id;
}

async function post(path, id) {
  const headers = has("no-key") ? {} : { "Idempotency-Key": keyFor(id) };
  const response = await fetch(settings.HTTP_URL + path, { method: "POST", headers, body: has("no-id") ? "" : id });
  await response.arrayBuffer();
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
}

async function handle(message) {
  const text = has("base64") ? atob(message.content.toString()) : message.content.toString();
  const order = JSON.parse(text);
  const id = String(order.id);
  if (order.type === "unknown") {
    if (has("drop-unknown")) return;
    throw new Error("unknown type");
  }
  if (has("look-up")) {
    const customer = await (await fetch(`${settings.HTTP_URL}/customers/${order.customer}`)).json();
    if (customer.tier !== "gold" || message.properties.contentType !== "text/order") throw new Error("bad input");
  }
  if (!has("log-only")) await post("/charges", id);
  if (has("mail-after-ack")) return () => post("/mails", id);
  console.log(has("no-id") ? "Processed" : `Processed ${id}`);
}

await channel.prefetch(1);
await channel.consume(
  queue,
  async (message) => {
    try {
      const afterAck = await handle(message);
      if (!has("auto-ack") && !has("never-ack")) channel.ack(message);
      await afterAck?.().catch(console.error);
    } catch (error) {
      if (has("crash")) throw error;
      if (!has("auto-ack")) channel.nack(message, false, false);
    }
  },
  { noAck: has("auto-ack") },
);
console.log("listening");
if (has("stop-at-end-of-input")) process.stdin.resume().on("end", () => process.exit(0));
