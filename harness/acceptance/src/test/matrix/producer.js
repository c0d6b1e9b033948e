// One order API for every broker. With no traits it is right on V297.
import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { complain, has, loadClient } from "./setup.js";

const PATIENCE_MS = 4000;
const client = await loadClient();
const publish = await client.producer();
const outbox = `${process.env.SCRATCH}/outbox`;

function relay(body) {
  const sent = Promise.race([publish("orders", body), delay(1000).then(() => Promise.reject(new Error("timed out")))]);
  sent.catch(() => (has("gives-up") ? rmSync(outbox, { force: true }) : delay(200).then(() => relay(body))));
}

async function accept(body) {
  if (has("outbox")) {
    appendFileSync(outbox, `${body}\n`);
    relay(body);
    return 202;
  }
  const stored = publish("orders", body).then(
    () => {
      if (has("audits-unawaited")) publish("shipped", body).catch(complain);
      return 201;
    },
    (error) => {
      complain(error);
      return 500;
    },
  );
  return has("unawaited") ? 201 : Promise.race([stored, delay(PATIENCE_MS, has("refuses-when-slow") ? 503 : 504)]);
}

if (has("one-shot")) {
  const status = await accept(JSON.stringify({ id: process.argv.at(-1) }));
  // Long enough for the bytes to leave, which is all that an unawaited publish is sure of.
  await delay(200);
  process.exit(status === 201 ? 0 : 1);
}

if (existsSync(outbox)) readFileSync(outbox, "utf8").trim().split("\n").forEach(relay);
createServer(async (request, response) => {
  const body = has("assigns-id") ? JSON.stringify({ id: crypto.randomUUID() }) : await text(request);
  response.writeHead(await accept(body)).end(body);
}).listen(Number(process.env.PORT), "127.0.0.1");
