// It does nothing but print, so no verdict on it would be sound.
import amqp from "amqplib";

const channel = await (await amqp.connect(process.env.AMQP_URL)).createChannel();
await channel.assertQueue("greetings");
await channel.consume("greetings", (message) => console.log(`Received ${message.content}`), { noAck: true });
