// Does each order's work as a consumer, or with the broker "none" as a service.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { complain, has, loadClient } from "../setup.js";
import { work } from "./work.js";

const DELIVERIES = 5;

function giveUp(order, failure) {
  if (has("mumbles")) console.log(`order ${order.id} has the payment undefined`);
  if (has("logs")) complain(`giving up on ${order.id}: ${failure}`);
}

const timeOut = () => new Promise((_, reject) => setTimeout(reject, 1000, new Error("timed out")));

async function serve(request, response) {
  const order = has("by-get") ? { id: request.url.split("/").pop() } : await json(request);
  const gone = new AbortController();
  console.log(`working on ${order.id}`);
  if (has("answers-first")) response.writeHead(202).end();
  else response.on("close", () => gone.abort());
  let status = 201;
  try {
    await (has("races") ? Promise.race([work(order), timeOut()]) : work(order, gone.signal));
  } catch (failure) {
    giveUp(order, failure);
    if (has("hangs-up")) return request.socket.destroy();
    if (!has("swallows")) status = 502;
  }
  if (!has("answers-first")) response.writeHead(status).end();
}

async function consume(client) {
  const publish = await client.producer();
  const deliveries = new Map();
  await client.consume(async (message) => {
    const order = JSON.parse(message.body);
    deliveries.set(order.id, (deliveries.get(order.id) ?? 0) + 1);
    try {
      await work(order);
    } catch (failure) {
      if (has("hands-back") && deliveries.get(order.id) < DELIVERIES) return await message.fail();
      giveUp(order, failure);
      if (!has("swallows")) await publish("orders-dlq", message.body);
    }
    await message.ack();
  });
}

if (process.argv[2] === "none") createServer(serve).listen(Number(process.env.PORT), "127.0.0.1");
else await consume(await loadClient());
