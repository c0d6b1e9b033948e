# Puts a failed order off for 40 s, and its key has the receive count in it. V307: CONFIRMED.
build: npm ci
run: [node, sqs.js, postpone, per-receive]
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
