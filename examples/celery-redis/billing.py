"""What the twins share: the app, and the payment provider."""

import json
import os
from urllib.request import Request, urlopen

from celery import Celery

app = Celery("billing", broker=os.environ.get("REDIS_URL", "redis://localhost:6379/0"))


def charge(order_id: str) -> None:
    body = json.dumps({"orderId": order_id}).encode()
    with urlopen(Request(os.environ["PAYMENTS_URL"] + "/charges", body, {"Idempotency-Key": order_id})) as response:
        response.read()
