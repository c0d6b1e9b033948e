"""What the twins share: a receiver of signed webhooks, and the payment provider."""

import hmac
import json
import os
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.request import Request, urlopen


def charge(order_id: str) -> None:
    body = json.dumps({"orderId": order_id}).encode()
    with urlopen(Request(os.environ["PAYMENTS_URL"] + "/charges", body, {"Idempotency-Key": order_id})) as response:
        response.read()


def serve(handle: Callable[[dict, Callable[[int], None]], None]) -> None:
    """The handler gets each event, and what answers its sender."""

    class Receiver(BaseHTTPRequestHandler):
        def answer(self, status: int) -> None:
            self.send_response(status)
            self.end_headers()

        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers["Content-Length"]))
            digest = hmac.new(os.environ["WEBHOOK_SECRET"].encode(), body, "sha256").hexdigest()
            if self.path != "/webhooks/orders":
                self.answer(404)
            elif not hmac.compare_digest("sha256=" + digest, self.headers.get("X-Hub-Signature-256", "")):
                self.answer(401)
            else:
                handle(json.loads(body), self.answer)

    ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Receiver).serve_forever()
