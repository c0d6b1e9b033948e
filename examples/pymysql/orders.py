"""Reads orders from RabbitMQ."""

import json
import os
from collections.abc import Callable

import pika


def consume(handle: Callable[[dict, Callable[[], None]], None]) -> None:
    """The handler gets each order, and what acks it."""
    channel = pika.BlockingConnection(pika.URLParameters(os.environ["AMQP_URL"])).channel()
    channel.queue_declare("orders", durable=True)
    channel.basic_qos(prefetch_count=1)
    for method, _, body in channel.consume("orders"):
        handle(json.loads(body), lambda: channel.basic_ack(method.delivery_tag))
