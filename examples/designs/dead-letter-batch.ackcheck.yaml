# One failure dead-letters the good orders of its batch too. V293: CONFIRMED.
name: design-dead-letter-batch
source: dead-letter-batch.js:22
build: npm ci
run: [node, dead-letter-batch.js]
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
