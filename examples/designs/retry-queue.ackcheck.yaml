# Three rounds through a 200 ms retry queue, then a dead letter. V293: REFUTED.
name: design-retry-queue
build: npm ci
run: [node, retry-queue.js]
env:
  AMQP_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: rabbitmq}
consumes:
  from: orders
  dead-letter: orders.dlq
  retry: [orders.retry]
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
