# Claims abandoned entries every 60 s. V291: REFUTED.
build: npm ci
run: [node, reclaim.js, "60"]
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
