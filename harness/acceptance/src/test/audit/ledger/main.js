// It cannot start.
import amqp from "amqplib";
import { book } from "./not-there.js";

const channel = await (await amqp.connect(process.env.AMQP_URL)).createChannel();
await channel.consume("entries", (message) => book(message), { noAck: true });
