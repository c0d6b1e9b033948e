# Its idempotency key has the current minute in it. V292: CONFIRMED.
build: npm ci
run: [node, kafka.js, key, minute]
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
