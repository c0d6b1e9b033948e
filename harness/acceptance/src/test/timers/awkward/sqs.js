// SQS consumers, which delete a message once their handler has returned, and a producer.
import { setTimeout as sleep } from "node:timers/promises";
import { SQS } from "@aws-sdk/client-sqs";
import { Redis } from "ioredis";
import { post, program, serve, variant } from "./common.js";

const sqs = new SQS();
const QueueUrl = process.env.QUEUE_URL;

async function consume(handle) {
  const request = { QueueUrl, WaitTimeSeconds: 10, MessageSystemAttributeNames: ["ApproximateReceiveCount"] };
  while (true) {
    const { Messages = [] } = await sqs.receiveMessage(request);
    for (const { Body, ReceiptHandle, Attributes } of Messages) {
      try {
        await handle(Body, Attributes.ApproximateReceiveCount);
        await sqs.deleteMessage({ QueueUrl, ReceiptHandle });
      } catch (error) {
        console.error(error);
        await sqs.changeMessageVisibility({ QueueUrl, ReceiptHandle, VisibilityTimeout: 40 });
      }
    }
  }
}

function postpone() {
  return consume((body, receives) => {
    const order = JSON.parse(body);
    return post("/charges", order, variant === "per-receive" ? `${order.id}#${receives}` : order.id, 8000);
  });
}

async function emptyList(redis) {
  const next = () => (variant === "pop" ? redis.lpop("todo") : redis.lindex("todo", 0));
  for (let body = await next(); body; body = await next()) {
    const order = JSON.parse(body);
    await post("/charges", order, order.id);
    if (variant !== "pop") await redis.lrem("todo", 1, body);
  }
}

async function handOff() {
  const redis = new Redis(process.env.REDIS_URL);
  consume((body) => redis.rpush("todo", body));
  while (true) {
    await sleep(7000);
    await emptyList(redis).catch(console.error);
  }
}

function api() {
  serve((order) => {
    const stored = sqs.sendMessage({ QueueUrl, MessageBody: JSON.stringify(order) }).then(() => 201);
    return Promise.race([stored, sleep(12_000, variant === "accept" ? 202 : 504)]);
  });
}

await { postpone, "hand-off": handOff, api }[program]();
