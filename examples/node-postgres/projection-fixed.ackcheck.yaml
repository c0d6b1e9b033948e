# Overwrites with the row in each change. V302: REFUTED.
name: node-postgres-projection-fixed
source: projection-fixed.js:5
build: npm ci
run: [node, projection-fixed.js]
env:
  KAFKA_BROKERS: ${broker.address}
  DATABASE_URL: ${postgres.url}
broker: {type: kafka}
postgres:
  schema: schema.sql
  cdc: {tables: [orders]}
consumes: {from: shop.public.orders}
trigger:
  sql: insert into orders (id, customer) values (:id, :key)
effects:
  total: {state: "select cents from order_totals where id = :id"}
