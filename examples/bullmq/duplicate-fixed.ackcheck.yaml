# Sends the order's id as the idempotency key. V292: REFUTED.
name: bullmq-duplicate-fixed
build: npm ci
run: [node, duplicate-fixed.js]
env:
  REDIS_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: bullmq}
consumes:
  from: orders
  message:
    name: charge
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
