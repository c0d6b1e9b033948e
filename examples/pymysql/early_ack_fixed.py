import os
from collections.abc import Callable

import pymysql
from orders import consume

database = pymysql.connect(
    host=os.environ["DB_HOST"],
    port=int(os.environ["DB_PORT"]),
    user=os.environ["DB_USER"],
    password=os.environ["DB_PASSWORD"],
    database="shop",
)


def book(order: dict, ack: Callable[[], None]) -> None:
    with database.cursor() as cursor:
        if cursor.execute("insert ignore into inbox values (%s)", [order["orderId"]]):
            cursor.execute("insert into ledger (order_id) values (%s)", [order["orderId"]])
    # FIX: the order stays with the broker until its row is safe.
    database.commit()
    ack()


consume(book)
