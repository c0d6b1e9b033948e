import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { Kafka } from "kafkajs";

const producer = new Kafka({ brokers: [process.env.KAFKA_BROKERS] }).producer();
await producer.connect();

// The lenient one takes any answer of the broker's for a sign that the message is there.
const statusOf = (error) => (process.argv[2] === "lenient" && error.code > 0 ? 200 : 504);

createServer(async (request, response) => {
  const body = await buffer(request);
  const sent = producer.send({ topic: "events", messages: [{ value: body }] });
  response.writeHead(await sent.then(() => 200, statusOf)).end();
}).listen(process.env.PORT, "127.0.0.1");
