# Puts a failed order off for 40 s, and its key is the order's id. V307: REFUTED.
build: npm ci
run: [node, sqs.js, postpone, id]
env:
  QUEUE_URL: ${queue.url}
  PAYMENTS_URL: ${http.url}
broker: {type: sqs}
consumes:
  from: orders
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
