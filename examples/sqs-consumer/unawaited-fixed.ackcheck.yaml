# Awaits the charge before it returns the message. V291: REFUTED.
name: sqs-consumer-unawaited-fixed
build: npm ci
run: [node, unawaited-fixed.js]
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
