# Commits the offset before the charge, with the order in an inbox that is swept once a minute. V291: REFUTED.
build: npm ci
run: [node, kafka.js, inbox, unfinished]
env:
  BROKER_ADDRESS: ${broker.address}
  PAYMENTS_URL: ${http.url}
  DATABASE_URL: ${postgres.url}
broker: {type: kafka}
postgres: {schema: schema.sql}
consumes:
  from: orders
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
