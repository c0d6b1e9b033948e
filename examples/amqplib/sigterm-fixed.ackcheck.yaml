# Finishes and acks the orders in hand before it closes. shutdown: REFUTED.
name: amqplib-sigterm-fixed
build: npm ci
run: [node, sigterm-fixed.js]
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
limits: {grace: 4s}
