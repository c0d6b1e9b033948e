# Waits 6 s for the order's lock, and then requeues the order. V292: REFUTED.
build: npm ci
run: [node, rabbit.js, lock, requeue]
env:
  BROKER_URL: ${broker.url}
  DATABASE_URL: ${postgres.url}
broker: {type: rabbitmq}
postgres: {schema: schema.sql}
consumes:
  from: orders
  dead-letter: orders.dlq
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
effects:
  ledger: {sql: "select count(*) from ledger where order_id = :id"}
