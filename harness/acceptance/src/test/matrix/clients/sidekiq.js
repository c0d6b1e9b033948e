// Only a producer, as a Node service beside Sidekiq workers has. The workers are in ../jobs.
import { Redis } from "ioredis";
import { complain, url } from "../setup.js";

export async function producer() {
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => 200 }).on("error", complain);
  return (queue, body) =>
    redis.lpush(
      `queue:${queue}`,
      JSON.stringify({ class: "Order", queue, jid: crypto.randomUUID(), args: [JSON.parse(body)] }),
    );
}
