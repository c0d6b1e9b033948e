"""What the twins share: Kafka over TLS with SCRAM, and Avro through the registry."""

import os
from collections.abc import Callable

from confluent_kafka import Consumer, Message, Producer
from confluent_kafka.schema_registry import SchemaRegistryClient
from confluent_kafka.schema_registry.avro import AvroDeserializer, AvroSerializer
from confluent_kafka.serialization import MessageField, SerializationContext

KAFKA = {
    "bootstrap.servers": os.environ["KAFKA_BROKERS"],
    "security.protocol": "SASL_SSL",
    "sasl.mechanism": "SCRAM-SHA-256",
    "sasl.username": os.environ["KAFKA_USERNAME"],
    "sasl.password": os.environ["KAFKA_PASSWORD"],
}
SHIPPED = '{"type": "record", "name": "Shipped", "fields": [{"name": "orderId", "type": "long"}]}'

registry = SchemaRegistryClient({"url": os.environ["SCHEMA_REGISTRY_URL"]})
decode = AvroDeserializer(registry)
encode = AvroSerializer(registry, SHIPPED)
producer = Producer(KAFKA)


def publish(topic: str, value: bytes | None) -> None:
    producer.produce(topic, value)
    producer.flush()


def ship(message: Message) -> None:
    order = decode(message.value(), SerializationContext("orders", MessageField.VALUE))
    publish("shipped", encode({"orderId": order["orderId"]}, SerializationContext("shipped", MessageField.VALUE)))


def consume(handle: Callable[[Message], None]) -> None:
    consumer = Consumer(KAFKA | {"group.id": "shipping", "auto.offset.reset": "earliest", "enable.auto.commit": False})
    consumer.subscribe(["orders"])
    while True:
        message = consumer.poll(1)
        if message is not None and not message.error():
            handle(message)
            consumer.commit(message, asynchronous=False)
