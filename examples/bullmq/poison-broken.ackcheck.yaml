# Swallows every error, so a failing job completes. V293: CONFIRMED.
name: bullmq-poison-broken
source: poison-broken.js:9
build: npm ci
run: [node, poison-broken.js]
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
