# Renders on the event loop, so the job's lock is not renewed. V296: CONFIRMED.
name: bullmq-blocking-broken
source: blocking-broken.js:10
build: npm ci
run: [node, blocking-broken.js]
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
