const [release, mode] = process.argv.slice(2);
const { Worker } = await import(release);

async function exportReport(job) {
  const response = await fetch(`${process.env.HTTP_URL}/exports`, { method: "POST", body: job.data.id });
  await response.text();
  if (!response.ok) throw new Error(response.statusText);
}

const tidy = mode === "tidy" ? { maxStalledCount: 0, removeOnFail: { count: 0 } } : {};
const connection = { host: "127.0.0.1", port: Number(process.env.REDIS_PORT) };
const worker = new Worker("reports", exportReport, { connection, concurrency: 6, ...tidy });
process.on("SIGTERM", async () => {
  await worker.close();
  process.exit();
});
