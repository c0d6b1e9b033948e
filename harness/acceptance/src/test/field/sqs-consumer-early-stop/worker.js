// https://github.com/bbc/sqs-consumer/pull/454
const { Consumer } = await import(`sqs-consumer-${process.argv[2]}`);

const consumer = Consumer.create({
  queueUrl: process.env.QUEUE_URL,
  // New in 8.2.0; 8.1.5 ignores it.
  pollingCompleteWaitTimeMs: 8000,
  async handleMessage(message) {
    const response = await fetch(`${process.env.PAYMENTS_URL}/charges`, { method: "POST", body: message.Body });
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`the charge failed with status ${response.status}`);
  },
});
consumer.on("error", console.error);
consumer.on("stopped", () => process.exit(0));
process.on("SIGTERM", () => consumer.stop());
consumer.start();
