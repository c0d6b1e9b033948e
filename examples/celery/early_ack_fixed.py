from billing import app, charge


# FIX: ack once the task has returned, requeue it if only its pool process dies, and try a failed call again.
@app.task(name="billing.charge_order", acks_late=True, reject_on_worker_lost=True, autoretry_for=(OSError,), retry_backoff=True)
def charge_order(order_id: str) -> None:
    charge(order_id, idempotency_key=order_id)
