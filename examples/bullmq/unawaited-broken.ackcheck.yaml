# Returns from the processor before the charge has. V291: CONFIRMED.
name: bullmq-unawaited-broken
source: unawaited-broken.js:6
build: npm ci
run: [node, unawaited-broken.js]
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
