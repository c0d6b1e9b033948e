# Awaits the charge, so a killed worker's job stalls and runs again. V291: REFUTED.
name: bullmq-unawaited-fixed
build: npm ci
run: [node, unawaited-fixed.js]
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
