# Makes a new random idempotency key for each attempt. V292: CONFIRMED.
name: kafkajs-duplicate-broken
source: duplicate-broken.js:9
build: npm ci
run: [node, duplicate-broken.js]
env:
  KAFKA_BROKERS: ${broker.address}
  PAYMENTS_URL: ${http.url}
broker: {type: kafka}
consumes:
  from: orders
  dead-letter: orders.dlq
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
