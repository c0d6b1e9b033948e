import os
from collections.abc import Callable

from orders import consume
from pymongo import MongoClient

ledger = MongoClient(os.environ["MONGO_URL"]).shop.ledger


def book(order: dict, ack: Callable[[], None]) -> None:
    # FIX: the order's id is the document's.
    ledger.update_one({"_id": order["orderId"]}, {"$setOnInsert": {"orderId": order["orderId"], "cents": 100}}, upsert=True)
    ack()


consume(book)
