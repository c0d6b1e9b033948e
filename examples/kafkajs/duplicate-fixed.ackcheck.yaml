# Takes the idempotency key from the order. V292: REFUTED.
name: kafkajs-duplicate-fixed
build: npm ci
run: [node, duplicate-fixed.js]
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
