"""Sends reminders, each at its own time."""

import os
from urllib.request import urlopen

import celery

app = celery.Celery(broker=os.environ["AMQP_URL"])
app.conf.task_default_queue = "reminders"
app.conf.task_acks_late = True
app.conf.worker_enable_remote_control = False
app.conf.worker_eta_task_limit = int(os.environ["MOST_WAITING"]) or None


@app.task(name="remind")
def remind(booking):
    urlopen(os.environ["HTTP_URL"] + "/reminders", booking.encode()).close()
