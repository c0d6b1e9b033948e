// https://github.com/taskforcesh/bullmq/issues/4585
// Ackcheck adds jobs with the package named bullmq, so only the worker's version differs.
const { Worker } = await import(process.argv[2]);

const worker = new Worker("orders", async (job) => console.log(`Processed ${job.data.id}`), {
  connection: { host: process.env.REDIS_HOST, port: Number(process.env.REDIS_PORT) },
});
worker.on("error", (error) => console.error(error.message));
