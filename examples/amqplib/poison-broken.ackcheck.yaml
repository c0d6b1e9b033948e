# Requeues a failing order for ever on a classic queue. V293: CONFIRMED.
name: amqplib-poison-broken
source: poison-broken.js:6
build: npm ci
run: [node, poison-broken.js]
env:
  AMQP_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: rabbitmq}
consumes:
  from: orders
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
