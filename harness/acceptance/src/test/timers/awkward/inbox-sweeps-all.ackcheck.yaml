# Its one-minute sweeper takes every row that is not done. V303: REFUTED.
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
