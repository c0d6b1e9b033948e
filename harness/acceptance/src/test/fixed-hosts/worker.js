// Every address is fixed in code, and every one has TLS.
import { connect } from "amqplib";

const channel = await (await connect("amqps://shop:secret@mq.shop.test")).createChannel();
await channel.assertQueue("orders");
await channel.consume("orders", async (message) => {
  const { orderId } = JSON.parse(message.content);
  await fetch("https://payments.shop.test/charges", { method: "POST", body: JSON.stringify({ orderId }) });
  channel.ack(message);
});
