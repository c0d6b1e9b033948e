# BullMQ 5 on Valkey, under a prefix of its own, with an idempotency key. V292: REFUTED.
name: bullmq5-keyed
build: npm ci
run: node worker.js keyed
env: {REDIS_PORT: "${broker.port}", HTTP_URL: "${http.url}"}
broker: {type: bullmq, version: valkey}
consumes:
  from: orders
  message:
    options: {attempts: 2, removeOnComplete: true}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
