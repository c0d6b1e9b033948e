# Charges with no idempotency key, so a stalled job charges twice. V292: CONFIRMED.
name: bullmq-duplicate-broken
source: duplicate-broken.js:6
build: npm ci
run: [node, duplicate-broken.js]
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
