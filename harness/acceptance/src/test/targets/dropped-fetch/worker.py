"""Resumes its partition while the first fetch is out, so librdkafka drops the answer and asks again."""

import os
import sys
import time
from urllib.request import urlopen

import confluent_kafka

reader = confluent_kafka.Consumer({
    "bootstrap.servers": os.environ["KAFKA_BROKERS"],
    "group.id": "shipping",
    "auto.offset.reset": "earliest",
    "enable.auto.commit": "false",
    # The broker holds each answer for three seconds.
    "fetch.min.bytes": 500_000,
    "fetch.wait.max.ms": 3000,
    "debug": "msg",
})
reader.subscribe(["parcels"])
while not reader.assignment():
    reader.poll(0.05)
time.sleep(1)
reader.pause(reader.assignment())
reader.resume(reader.assignment())

while True:
    record = reader.poll(0.2)
    if record is not None and record.error() is None:
        if "early" in sys.argv:
            reader.commit(message=record, asynchronous=False)
        urlopen(os.environ["HTTP_URL"] + "/labels", record.value()).close()
        if "late" in sys.argv:
            reader.commit(message=record, asynchronous=False)
