from collections.abc import Callable

from hooks import charge, serve


def handle(event: dict, answer: Callable[[int], None]) -> None:
    # BUG: the answer is the ack, so a crash during the charge loses the order.
    answer(204)
    charge(event["orderId"])


serve(handle)
