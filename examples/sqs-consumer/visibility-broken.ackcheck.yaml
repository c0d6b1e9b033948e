# Never extends the visibility timeout, so a slow call is made twice. V296: CONFIRMED.
name: sqs-consumer-visibility-broken
source: visibility-broken.js:7
build: npm ci
run: [node, visibility-broken.js]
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
