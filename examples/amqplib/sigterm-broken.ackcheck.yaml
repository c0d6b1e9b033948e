# Closes its channel on SIGTERM, with orders still in hand. shutdown: CONFIRMED.
name: amqplib-sigterm-broken
source: sigterm-broken.js:14
build: npm ci
run: [node, sigterm-broken.js]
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
