# Keeps each order in a file, but never reads old files after a restart. V291: CONFIRMED.
name: design-stuck-inbox
source: stuck-inbox.js:6
build: npm ci
run: [node, stuck-inbox.js]
env:
  AMQP_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
  STATE_DIR: ${scratch}
broker: {type: rabbitmq}
consumes:
  from: orders
  dead-letter: orders.dlq
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
limits: {drain: 4s}
