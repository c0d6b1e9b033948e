# Extends the visibility timeout while the handler runs. V296: REFUTED.
name: sqs-consumer-visibility-fixed
build: npm ci
run: [node, visibility-fixed.js]
env:
  QUEUE_URL: ${queue.url}
  PAYMENTS_URL: ${http.url}
  VISIBILITY_S: ${lease.s}
broker: {type: sqs}
consumes:
  from: orders
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
