// Reads Avro or Protobuf through a registry's own client, and publishes in the same format. With no traits it is right.
import { readFileSync } from "node:fs";
import { SchemaRegistry } from "@kafkajs/confluent-schema-registry";
import { Kafka, logLevel, Partitioners } from "kafkajs";

const has = (trait) => process.argv.includes(trait);
const registry = new SchemaRegistry({ host: process.env.SCHEMA_REGISTRY_URL });
const [type, file] = has("protobuf") ? ["PROTOBUF", "order.proto"] : ["AVRO", "order.avsc"];
const { id } = await registry.register({ type, schema: readFileSync(file, "utf8") }, { subject: "shipped-value" });

const kafka = new Kafka({ brokers: [process.env.KAFKA_BROKERS], logLevel: logLevel.ERROR });
const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
const consumer = kafka.consumer({ groupId: "shipping" });

async function ship(value) {
  // One schema is compiled in, whatever the writer's was.
  const order = has("pinned")
    ? (await registry.getSchema(id)).fromBuffer(value.subarray(5))
    : await registry.decode(value);
  if (has("strict") && Object.keys(order).length > 2) throw new Error("an unknown field");
  const shipped = await registry.encode(id, { orderId: order.orderId, cents: order.cents });
  await producer.send({ topic: "shipped", messages: [{ value: shipped }] });
}

await producer.connect();
await consumer.subscribe({ topic: "orders", fromBeginning: true });
await consumer.run({
  eachMessage: ({ message: { value } }) =>
    ship(value).catch((error) => {
      console.error(String(error));
      return has("drops-poison") || producer.send({ topic: "orders-dlq", messages: [{ value }] });
    }),
});
