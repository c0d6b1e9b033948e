# Renders in a worker thread while the lock is renewed. V296: REFUTED.
name: bullmq-blocking-fixed
build: npm ci
run: [node, blocking-fixed.js]
env:
  REDIS_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
  LOCK_MS: ${lease.ms}
broker: {type: bullmq}
consumes:
  from: orders
  message:
    name: charge
    body: '{"orderId": "${id}"}'
  slow: {body: '{"orderId": "${id}", "renderMs": ${slow.ms}}'}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
