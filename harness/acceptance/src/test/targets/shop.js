// An API and its worker in one process: POST /orders queues an order, and the worker charges and announces it.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { connect } from "amqplib";

const connection = await connect(process.env.AMQP_URL, { noDelay: true });
const channel = await connection.createConfirmChannel();
await channel.assertQueue("orders");
await channel.assertExchange("events", "direct");
await channel.prefetch(1);

let inHand;
const { consumerTag } = await channel.consume("orders", (message) => {
  inHand = (async () => {
    await fetch(`${process.env.HTTP_URL}/charges`, { method: "POST", body: message.content });
    channel.publish("events", `charged.${JSON.parse(message.content).id}`, message.content);
    await channel.waitForConfirms();
    channel.ack(message);
  })();
});

createServer(async (request, response) => {
  if (request.url !== "/orders") return response.writeHead(404).end("no such page");
  channel.sendToQueue("orders", Buffer.from(await text(request)), { persistent: true });
  response.writeHead(201).end();
}).listen(Number(process.env.PORT), "127.0.0.1");

process.once("SIGTERM", async () => {
  await channel.cancel(consumerTag);
  await inHand;
  await channel.close();
  process.exit(0);
});
