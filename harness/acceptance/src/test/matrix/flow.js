// One consumer for every broker, for order, load, dead letters and schema. With no traits it is right on them all.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { call } from "./http.js";
import { complain, has, loadClient } from "./setup.js";

const ATTEMPTS = 3;
const client = await loadClient();
const publish = await client.producer();
const versions = new Map();
const seen = new Set();

async function post(path, order) {
  const status = await call("POST", path, JSON.stringify(order));
  if (status !== 200) throw new Error(`${path} answered ${status}`);
}

const reserved = new Set();
async function work(body) {
  const order = JSON.parse(body);
  if (has("strict") && Object.keys(order).length > 3) throw new Error("an unknown field");
  if (has("guards") && order.version < versions.get(order.customer)) return;
  if (has("gapless") && order.version !== (versions.get(order.customer) ?? 0) + 1) return;
  if (has("reserves") && !reserved.has(order.id)) await post("/stock", order);
  reserved.add(order.id);
  await post("/charges", order);
  versions.set(order.customer, order.version);
}

function letterOf(body, error) {
  const { id } = JSON.parse(body);
  if (has("bare")) return body;
  return JSON.stringify({ ...(has("id-only") ? { id } : { body }), error: String(error), attempts: ATTEMPTS });
}

async function workOrGiveUp(body) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work(body);
    } catch (error) {
      complain(error);
      if (has("retries-later")) return void delay(300).then(() => inTurn(() => work(body)));
      if (attempt === ATTEMPTS) {
        reserved.clear();
        return await publish("orders-dlq", letterOf(body, error));
      }
    }
  }
}

let last = Promise.resolve();
function inTurn(step) {
  last = last.then(step).catch(complain);
  return last;
}

const inbox = `${process.env.SCRATCH}/inbox`;
function resumeInbox() {
  for (const body of readFileSync(inbox, "utf8").trim().split("\n")) inTurn(() => work(body));
}

async function handle(message) {
  if (has("marks-seen") && seen.has(message.body)) return await message.ack();
  if (has("marks-seen")) seen.add(message.body);
  if (has("native")) return await work(message.body).then(message.ack, message.fail);
  if (has("files")) appendFileSync(inbox, `${message.body}\n`);
  const done = has("floods") ? work(message.body).catch(complain) : inTurn(() => workOrGiveUp(message.body));
  if (has("floods") || has("queues")) return void Promise.resolve(message.ack()).catch(complain);
  await done;
  await message.ack();
}

if (existsSync(inbox)) resumeInbox();
await client.consume(handle);
