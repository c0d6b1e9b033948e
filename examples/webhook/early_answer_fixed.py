from collections.abc import Callable

from hooks import charge, serve


def handle(event: dict, answer: Callable[[int], None]) -> None:
    # FIX: the sender tries again until the charge is through.
    charge(event["orderId"])
    answer(204)


serve(handle)
