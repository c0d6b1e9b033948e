# Dead-letters it. V293: REFUTED.
name: confluent-kafka-poison-fixed
source: poison_fixed.py:10
build: test -x .venv/bin/python || micromamba create -y -q -p ./.venv --override-channels -c conda-forge python=3.12 python-confluent-kafka=2.14.0 fastavro httpx authlib cachetools attrs
run: [.venv/bin/python, poison_fixed.py]
env:
  KAFKA_BROKERS: ${broker.address}
  KAFKA_USERNAME: ${broker.user}
  KAFKA_PASSWORD: ${broker.password}
  SCHEMA_REGISTRY_URL: ${registry.url}
broker: {type: kafka, tls: true}
registry: {}
consumes:
  from: orders
  dead-letter: orders.dlq
  message:
    schema: order.avsc
    body: '{"orderId": ${id}}'
    id-format: number
effects:
  shipped: {publishes: shipped}
