# Requeues on a quorum queue, which dead-letters at its delivery limit. V293: REFUTED.
name: amqplib-poison-fixed
build: npm ci
run: [node, poison-fixed.js]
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
