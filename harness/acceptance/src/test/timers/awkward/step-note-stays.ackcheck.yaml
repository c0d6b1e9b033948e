# Its note of the charge is still there when the job is retried after 25 s. V308: REFUTED.
build: npm ci
run: [node, bull.js, steps, lasting]
env:
  BROKER_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: bullmq}
consumes:
  from: orders
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
    options: {attempts: 3, backoff: {type: fixed, delay: 25000}}
effects:
  charge: {http: POST /charges}
  ship: {http: POST /shipments, idempotency-key: Idempotency-Key}
