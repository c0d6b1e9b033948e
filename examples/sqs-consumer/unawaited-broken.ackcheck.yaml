# Returns the message, and so deletes it, before the charge is made. V291: CONFIRMED.
name: sqs-consumer-unawaited-broken
source: unawaited-broken.js:8
build: npm ci
run: [node, unawaited-broken.js]
env:
  QUEUE_URL: ${queue.url}
  PAYMENTS_URL: ${http.url}
broker:
  type: sqs
  topology:
    orders: {max-receives: 3, dead-letter: orders-dlq}
consumes:
  from: orders
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
