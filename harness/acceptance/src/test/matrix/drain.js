// Takes COUNT messages as fast as it can, and prints the seconds from the first one to the last ack.
import { loadClient } from "./setup.js";

const count = Number(process.env.COUNT);
const client = await loadClient();
const acks = [];
let began;
let arrived;
const all = new Promise((resolve) => {
  arrived = resolve;
});

const stop = await client.consume((message) => {
  began ??= performance.now();
  if (acks.push(message.ack()) === count) arrived();
  return Promise.resolve();
});
await all;
await Promise.all(acks);
const seconds = (performance.now() - began) / 1000;
await stop();
console.log(seconds);
process.exit(0);
