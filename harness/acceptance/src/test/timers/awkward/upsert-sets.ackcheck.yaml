# Its upsert sets the total. V292: REFUTED.
build: npm ci
run: [node, bull.js, total, set]
env:
  BROKER_URL: ${broker.url}
  DATABASE_URL: ${postgres.url}
broker: {type: bullmq}
postgres: {schema: schema.sql}
consumes:
  from: orders
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
effects:
  total: {state: "select cents from totals where order_id = :id"}
