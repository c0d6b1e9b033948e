# Reconnects for 40 s, and after that only logs errors. resume: CONFIRMED.
build: npm ci
run: [node, stream.js, read, budget]
env:
  BROKER_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: redis-streams}
consumes:
  from: orders
  group: billing
  message:
    fields: {id: "${id}"}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
