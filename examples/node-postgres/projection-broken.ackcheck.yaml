# Adds up changes, so one that Debezium sends again counts twice. V302: CONFIRMED.
name: node-postgres-projection-broken
source: projection-broken.js:5
build: npm ci
run: [node, projection-broken.js]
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
