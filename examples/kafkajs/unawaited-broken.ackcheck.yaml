# Does not await the charge, so the offset is committed first. V291: CONFIRMED.
name: kafkajs-unawaited-broken
source: unawaited-broken.js:8
build: npm ci
run: [node, unawaited-broken.js]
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
