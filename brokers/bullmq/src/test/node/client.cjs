// node client.cjs PORT PREFIX: a worker that keeps each job until a line of input says what to do with it.
const { createInterface } = require("node:readline");
const { Queue, Worker } = require("bullmq");

const options = { connection: { host: "127.0.0.1", port: Number(process.argv[2]) }, prefix: process.argv[3] };
const inHand = [];
const keep = (job) =>
  new Promise((resolve, reject) => {
    inHand.push({ resolve, reject });
    console.log(`received ${job.data}`);
  });
const worker = new Worker("orders", keep, { ...options, concurrency: 10, lockDuration: 40_000, lockRenewTime: 200 });
const queues = Object.fromEntries(["refused", "shipped"].map((name) => [name, new Queue(name, options)]));
const parts = [worker, ...Object.values(queues)];
for (const part of parts) part.on("error", (error) => console.error(String(error)));

const steps = {
  ack: () => inHand.splice(0).map((job) => job.resolve()),
  fail: () => inHand.splice(0).map((job) => job.reject(new Error("refused"))),
  publish: (queue, data) => queues[queue].add("job", data).then(() => console.log("done")),
};
createInterface({ input: process.stdin })
  .on("line", (line) => {
    const [step, ...words] = line.split(" ");
    steps[step](...words);
  })
  .on("close", () => process.exit());
Promise.all(parts.map((part) => part.waitUntilReady())).then(() => console.log("done"));
