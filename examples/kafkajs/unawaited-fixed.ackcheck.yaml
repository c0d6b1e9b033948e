# Awaits the charge. V291: REFUTED.
name: kafkajs-unawaited-fixed
build: npm ci
run: [node, unawaited-fixed.js]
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
