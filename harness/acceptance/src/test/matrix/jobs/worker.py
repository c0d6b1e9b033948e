"""One Celery worker for every oracle, or with the trait "produces" an API. With no other traits it is right on them all."""

import json
import os
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.request import Request, urlopen

import redis
from celery import Celery
from celery.worker.consumer import Consumer

has = os.environ["TRAITS"].split().__contains__
ATTEMPTS = 1 if has("once") else 12 if has("twelve-times") else 3

app = Celery("worker", broker=os.environ["BROKER_URL"])
app.conf.update(
    task_default_queue="orders",
    worker_prefetch_multiplier=0 if has("floods") else 1,
    broker_transport_options={"visibility_timeout": int(os.environ["LEASE_MS"]) / 1000},
)
if has("deaf"):
    Consumer.on_connection_error_after_connected = lambda *_: time.sleep(3600)


def post(path, order):
    headers = {} if has("no-key") else {"Idempotency-Key": order["id"]}
    left = int(order["deadline"]) / 1000 - time.time() if has("timed") and not has("runs-expired") else None
    if left is None or left > 0:
        urlopen(Request(os.environ["HTTP_URL"] + path, json.dumps(order).encode(), headers), timeout=left).read()


def work(order):
    if has("strict") and len(order) > 3:
        raise ValueError("an unknown field")
    if has("marks") and not redis.from_url(os.environ["STORE_URL"]).set(order["id"], "", nx=True):
        return
    if has("reserves"):
        post("/stock", order)
    post("/charges", order)


@app.task(name="Order", bind=True, acks_late=not has("acks-first"))
def handle(self, order, **more):
    for _ in range(ATTEMPTS):
        try:
            return work({**order, **more})
        except Exception as error:
            print(error)
            if has("retries-later"):
                raise self.retry(countdown=0.3)
            reason = str(error)
    letter = order if has("bare") else {"body": json.dumps(order), "error": reason, "attempts": ATTEMPTS}
    if not has("drops-poison"):
        app.send_task("Letter", [letter], queue="orders-dlq")


class Api(BaseHTTPRequestHandler):
    def do_POST(self):
        order = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        sending = threading.Thread(target=handle.delay, args=[order])
        if has("unawaited"):
            sending.start()
        else:
            sending.run()
        self.send_response(202)
        self.end_headers()


if __name__ == "__main__":
    if has("produces"):
        ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Api).serve_forever()
    name = f"--hostname={os.getpid()}@matrix"
    app.worker_main(["worker", "--concurrency=1", "--without-mingle", "--without-gossip", name])
