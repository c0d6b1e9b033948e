// Only a producer, as a Node service beside Celery workers has. The workers are in ../jobs.
import { Redis } from "ioredis";
import { complain, url } from "../setup.js";

export async function producer() {
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => 200 }).on("error", complain);
  return (queue, body) =>
    redis.lpush(
      queue,
      JSON.stringify({
        body: Buffer.from(`[[${body}], {}, {}]`).toString("base64"),
        "content-type": "application/json",
        headers: { task: "Order", id: crypto.randomUUID() },
        properties: { delivery_tag: crypto.randomUUID(), body_encoding: "base64" },
      }),
    );
}
