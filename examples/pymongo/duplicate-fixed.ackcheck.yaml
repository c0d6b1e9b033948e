# Upserts by the order id. V292: REFUTED.
name: pymongo-duplicate-fixed
source: duplicate_fixed.py:12
build: test -x .venv/bin/python || micromamba create -y -q -p ./.venv --override-channels -c conda-forge python=3.12 pika=1.3.1 pymongo=4.18.2
run: [.venv/bin/python, duplicate_fixed.py]
env:
  AMQP_URL: ${broker.url}
  MONGO_URL: ${mongodb.url}
broker: {type: rabbitmq}
mongodb: {}
consumes:
  from: orders
  message:
    body: '{"orderId": "${id}"}'
effects:
  ledger: {collection: ledger, filter: '{"orderId": "${id}"}'}
