// https://github.com/amqp-node/amqplib/issues/151
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import amqp from "amqplib";

const confirms = process.argv[2] === "confirm";
const connection = await amqp.connect(process.env.AMQP_URL);
const channel = await (confirms ? connection.createConfirmChannel() : connection.createChannel());
await channel.assertQueue("orders", { durable: true });
// With no reconnect of its own, it leaves that to its supervisor.
connection.on("close", () => process.exit(1));

createServer(async (request, response) => {
  try {
    channel.sendToQueue("orders", await buffer(request), { persistent: true });
    if (confirms) await channel.waitForConfirms();
    response.writeHead(202).end();
  } catch (error) {
    response.writeHead(500).end(String(error));
  }
}).listen(Number(process.env.PORT), "127.0.0.1");
