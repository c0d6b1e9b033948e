# Its upsert adds to the total, which a count by primary key cannot show. V292: INCONCLUSIVE.
build: npm ci
run: [node, bull.js, total, add]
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
  total: {sql: "select count(*) from totals where order_id = :id"}
