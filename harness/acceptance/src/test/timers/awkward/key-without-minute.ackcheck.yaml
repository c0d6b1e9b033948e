# Its idempotency key is the order's id. V292: REFUTED.
build: npm ci
run: [node, kafka.js, key, id]
env:
  BROKER_ADDRESS: ${broker.address}
  PAYMENTS_URL: ${http.url}
broker: {type: kafka}
consumes:
  from: orders
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
