# A done-file does not stop copies with no key from racing on two partitions. V292: CONFIRMED.
name: design-check-then-act-kafka
source: check-then-act-kafka.js:8
build: npm ci
run: [node, check-then-act-kafka.js]
env:
  KAFKA_BROKERS: ${broker.address}
  PAYMENTS_URL: ${http.url}
  STATE_DIR: ${scratch}
broker:
  type: kafka
  topology:
    orders: {partitions: 2}
consumes:
  from: orders
  dead-letter: orders.dlq
  message:
    body: '{"orderId": "${id}"}'
    key: null
effects:
  charge: {http: POST /charges}
