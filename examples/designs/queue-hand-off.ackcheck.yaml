# Acks before the charge, but after a confirmed publish to a second queue. V291: REFUTED.
name: design-queue-hand-off
build: npm ci
run: [node, queue-hand-off.js]
env:
  AMQP_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: rabbitmq}
consumes:
  from: orders
  dead-letter: orders.dlq
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
