# Commits one partition of each poll. shutdown: CONFIRMED.
name: rdkafka-one-partition-bad
build: test -x .venv/bin/python || micromamba create -y -q -p ./.venv --override-channels -c conda-forge python=3.11 python-confluent-kafka=2.11.1
run: [.venv/bin/python, worker.py, newest]
env: {KAFKA_BROKERS: "${broker.address}", HTTP_URL: "${http.url}"}
broker: {type: kafka, topology: {parcels: {partitions: 4}}}
consumes: {from: parcels}
effects:
  label: {http: POST /labels}
limits: {horizon: 20s}
