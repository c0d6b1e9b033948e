// Accepts an order before the broker has it, on a port that is fixed in code.
import amqp from "amqplib";
import express from "express";

const channel = await (await amqp.connect(process.env.AMQP_URL)).createChannel();
await channel.assertQueue("placed");

const carts = express.Router();
carts.post("/:cart/checkout", (request, response) => {
  const { orderId, total } = request.body;
  if (typeof total !== "number") return response.sendStatus(400);
  channel.sendToQueue("placed", Buffer.from(JSON.stringify({ orderId, total })), { persistent: true });
  response.sendStatus(202);
});

const app = express();
app.use(express.json());
app.use("/api/carts", carts);
app.listen(4310);
