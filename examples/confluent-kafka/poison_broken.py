from confluent_kafka import Message
from orders import consume, ship


def handle(message: Message) -> None:
    try:
        ship(message)
    except Exception:
        # BUG: the record is committed, and nothing keeps it.
        pass


consume(handle)
