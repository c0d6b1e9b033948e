# The charge before the checkpoint has a key. V292: REFUTED.
build: npm ci
run: [node, checkpoint.js, keyed]
env:
  BROKER_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: bullmq}
consumes:
  from: orders
  identity: broker
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
    options: {attempts: 3, backoff: {type: fixed, delay: 500}}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
