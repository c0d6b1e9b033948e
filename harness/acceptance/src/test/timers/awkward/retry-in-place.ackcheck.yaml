# Retries a failed version 15 s later, and holds the partition up meanwhile. V294: REFUTED.
build: npm ci
run: [node, kafka.js, retry, in-place]
env:
  BROKER_ADDRESS: ${broker.address}
  PAYMENTS_URL: ${http.url}
broker: {type: kafka}
consumes:
  from: orders
  ordered: true
  message:
    body: '{"id": "${id}", "customer": "${key}", "version": ${seq}}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
