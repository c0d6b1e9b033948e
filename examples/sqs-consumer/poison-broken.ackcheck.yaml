# Swallows every error, so a failing order is deleted with no dead letter. V293: CONFIRMED.
name: sqs-consumer-poison-broken
source: poison-broken.js:11
build: npm ci
run: [node, poison-broken.js]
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
