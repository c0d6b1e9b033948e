# Hands orders to a Redis list, which it empties every 7 s: it pops, and then charges. V291: CONFIRMED.
build: npm ci
run: [node, sqs.js, hand-off, pop]
env:
  QUEUE_URL: ${queue.url}
  PAYMENTS_URL: ${http.url}
  REDIS_URL: ${redis.url}
broker: {type: sqs}
redis: {}
consumes:
  from: orders
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
