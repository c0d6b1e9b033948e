"""Works through polls that mix partitions. With "newest" it commits only the record that it handled last."""

import os
import signal
import sys
import threading
from urllib.request import urlopen

import confluent_kafka

stop = threading.Event()
signal.signal(signal.SIGTERM, lambda number, frame: stop.set())
reader = confluent_kafka.Consumer({
    "bootstrap.servers": os.environ["KAFKA_BROKERS"],
    "group.id": "shipping",
    "auto.offset.reset": "earliest",
    "enable.auto.commit": "false",
})
reader.subscribe(["parcels"])

while not stop.is_set():
    handled = None
    for record in reader.consume(num_messages=50, timeout=0.2):
        if record.error() is None:
            urlopen(os.environ["HTTP_URL"] + "/labels", record.value()).close()
            handled = record
    if handled is not None and "newest" in sys.argv:
        reader.commit(message=handled, asynchronous=False)
    elif handled is not None:
        reader.commit(asynchronous=False)
reader.close()
