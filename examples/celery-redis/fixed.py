from billing import app, charge


# FIX: ack once the task has returned.
@app.task(acks_late=True, reject_on_worker_lost=True)
def charge_order(order_id: str) -> None:
    charge(order_id)
