# Logs a failing order and moves on, with no dead letter. V293: CONFIRMED, low.
name: design-swallow-poison
source: swallow-poison.js:12
build: npm ci
run: [node, swallow-poison.js]
env:
  KAFKA_BROKERS: ${broker.address}
  PAYMENTS_URL: ${http.url}
broker: {type: kafka}
consumes:
  from: orders
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
