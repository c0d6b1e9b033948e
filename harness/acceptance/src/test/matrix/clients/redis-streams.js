import { Redis } from "ioredis";
import { complain, has, leaseMs, source, url } from "../setup.js";
import { batchSize, loop } from "./loop.js";

const name = `billing-${process.pid}`;
const connect = () => new Redis(url, { retryStrategy: () => (has("deaf") ? null : 200) }).on("error", complain);

export async function producer() {
  const redis = connect();
  if (has("scripted"))
    return (stream, body) => redis.eval("return redis.call('XADD', KEYS[1], '*', 'body', ARGV[1])", 1, stream, body);
  const trim = has("trims") ? ["MAXLEN", "~", 100] : [];
  return (stream, body) => redis.xadd(stream, ...trim, "*", "body", body);
}

export async function consume(handle) {
  const redis = connect();
  await redis.xgroup("CREATE", source, "billing", "0", "MKSTREAM").catch(complain);
  let idleMs = has("steals") ? 0 : leaseMs;
  async function read() {
    if (has("trims")) await redis.xtrim(source, "MAXLEN", 100);
    const [, claimed] = await redis.xautoclaim(source, "billing", name, idleMs, "0", "COUNT", batchSize);
    idleMs = leaseMs;
    if (claimed.length > 0) return claimed;
    const options = [...(has("uncounted") ? [] : ["COUNT", batchSize]), "BLOCK", 200];
    const streams = await redis.xreadgroup("GROUP", "billing", name, ...options, "STREAMS", source, ">");
    return streams?.[0][1] ?? [];
  }
  const delivery = ([id, [, body]]) => ({
    body,
    ack: () => redis.xack(source, "billing", id),
    renew: () => redis.xclaim(source, "billing", name, 0, id, "JUSTID"),
  });
  return loop(async () => (await read()).map(delivery), handle);
}
