# Its client drops the first fetch unread. Commits after its effect. V291: REFUTED.
name: dropped-fetch-late
build: test -x .venv/bin/python || micromamba create -y -q -p ./.venv --override-channels -c conda-forge python=3.11 python-confluent-kafka=2.11.1
run: [.venv/bin/python, worker.py, late]
env: {KAFKA_BROKERS: "${broker.address}", HTTP_URL: "${http.url}"}
broker: {type: kafka}
consumes: {from: parcels}
effects:
  label: {http: POST /labels}
limits: {horizon: 20s}
