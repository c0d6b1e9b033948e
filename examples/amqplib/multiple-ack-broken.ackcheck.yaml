# Concurrent handlers ack with allUpTo, which covers unfinished orders. V291: CONFIRMED.
name: amqplib-multiple-ack-broken
source: multiple-ack-broken.js:14
build: npm ci
run: [node, multiple-ack-broken.js]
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
