import amqp from "amqplib";

const connection = await amqp.connect(process.env.AMQP_URL);
const channel = await connection.createChannel();
await channel.assertQueue("orders", { durable: true });
await channel.prefetch(10);

async function charge(order) {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify({ orderId: order.orderId });
  const response = await fetch(`${process.env.PAYMENTS_URL}/charges`, { method: "POST", headers, body });
  if (!response.ok) throw new Error(`the charge failed with ${response.status}`);
}

await channel.consume("orders", async (message) => {
  try {
    await charge(JSON.parse(message.content));
    channel.ack(message);
  } catch (error) {
    console.error(error.message);
    channel.nack(message);
  }
});
