from confluent_kafka import Message
from orders import consume, publish, ship


def handle(message: Message) -> None:
    try:
        ship(message)
    except Exception:
        # FIX: its bytes are kept as they came.
        publish("orders.dlq", message.value())


consume(handle)
