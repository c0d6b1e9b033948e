# Lets a failing order time out until the redrive policy moves it. V293: REFUTED.
name: sqs-consumer-poison-fixed
build: npm ci
run: [node, poison-fixed.js]
env:
  QUEUE_URL: ${queue.url}
  PAYMENTS_URL: ${http.url}
broker:
  type: sqs
  topology:
    orders: {visibility: 1s, max-receives: 2, dead-letter: orders-dlq}
consumes:
  from: orders
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
