# Acks before the charge, but after writing a file that a worker applies later. V291: REFUTED.
name: design-file-inbox
build: npm ci
run: [node, file-inbox.js]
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
