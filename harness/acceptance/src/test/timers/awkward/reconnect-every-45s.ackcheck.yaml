# Tries to reconnect every 45 s, for ever. resume: REFUTED.
build: npm ci
run: [node, stream.js, read, endless]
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
