# Each handler acks only its own message. V291: REFUTED.
name: amqplib-multiple-ack-fixed
build: npm ci
run: [node, multiple-ack-fixed.js]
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
