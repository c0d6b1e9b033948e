# Retries a failed version 15 s later, and goes on with the next meanwhile. V294: CONFIRMED.
build: npm ci
run: [node, kafka.js, retry, aside]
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
