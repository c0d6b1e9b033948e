# An uncaught error ends the process, and each restart meets the same message. V293: CONFIRMED.
name: design-crash-on-poison
source: crash-on-poison.js:6
build: npm ci
run: [node, crash-on-poison.js]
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
