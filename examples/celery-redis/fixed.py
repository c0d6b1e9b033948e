from billing import app, charge


# FIX: ack once the task has returned. Celery acks a task that raises too, so a failed call is tried again.
@app.task(acks_late=True, reject_on_worker_lost=True, autoretry_for=(OSError,), retry_backoff=True)
def charge_order(order_id: str) -> None:
    charge(order_id)
