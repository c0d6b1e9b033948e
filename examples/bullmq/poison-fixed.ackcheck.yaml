# Lets a job fail, and keeps it in the failed set after three attempts. V293: REFUTED.
name: bullmq-poison-fixed
build: npm ci
run: [node, poison-fixed.js]
env:
  REDIS_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: bullmq}
consumes:
  from: orders
  message:
    name: charge
    body: '{"orderId": "${id}"}'
    options: {attempts: 3, backoff: {type: exponential, delay: 50}}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
