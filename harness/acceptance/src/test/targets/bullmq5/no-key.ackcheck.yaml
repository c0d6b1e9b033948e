# BullMQ 5 under a prefix of its own, with no idempotency key. V292: CONFIRMED.
name: bullmq5-no-key
build: npm ci
run: node worker.js
env: {REDIS_PORT: "${broker.port}", HTTP_URL: "${http.url}"}
broker: {type: bullmq}
consumes:
  from: orders
  message:
    options: {attempts: 2, removeOnComplete: true}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
