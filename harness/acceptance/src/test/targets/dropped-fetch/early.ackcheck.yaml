# Its client drops the first fetch unread. Commits before its effect. V291: CONFIRMED.
name: dropped-fetch-early
build: test -x .venv/bin/python || micromamba create -y -q -p ./.venv --override-channels -c conda-forge python=3.11 python-confluent-kafka=2.11.1
run: [.venv/bin/python, worker.py, early]
env: {KAFKA_BROKERS: "${broker.address}", HTTP_URL: "${http.url}"}
broker: {type: kafka}
consumes: {from: parcels}
effects:
  label: {http: POST /labels}
limits: {horizon: 20s}
