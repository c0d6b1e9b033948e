# Its one-minute sweeper passes over a row that a dead process left as "working". The loss is real, but the table is swept. V303: INCONCLUSIVE (message-parked).
build: npm ci
run: [node, kafka.js, inbox, new-only]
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
