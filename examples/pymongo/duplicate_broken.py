import os
from collections.abc import Callable

from orders import consume
from pymongo import MongoClient

ledger = MongoClient(os.environ["MONGO_URL"]).shop.ledger


def book(order: dict, ack: Callable[[], None]) -> None:
    # BUG: an order that comes again is booked again.
    ledger.insert_one({"orderId": order["orderId"], "cents": 100})
    ack()


consume(book)
