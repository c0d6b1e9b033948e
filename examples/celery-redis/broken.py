from billing import app, charge


# BUG: by default Celery acks a task just before it runs.
@app.task
def charge_order(order_id: str) -> None:
    charge(order_id)
