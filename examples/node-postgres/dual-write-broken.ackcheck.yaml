# Commits the order, and then publishes its event. V300: CONFIRMED.
name: node-postgres-dual-write-broken
source: dual-write-broken.js:9
build: npm ci
run: [node, dual-write-broken.js]
env:
  KAFKA_BROKERS: ${broker.address}
  DATABASE_URL: ${postgres.url}
  PORT: ${port}
broker: {type: kafka}
postgres: {schema: schema.sql}
trigger:
  http: POST http://127.0.0.1:${port}/orders
  body: '{"orderId": "${id}", "customer": "${key}"}'
effects:
  order: {sql: "select count(*) from orders where id = :id"}
  placed: {publishes: orders, identity: $.eventId}
limits: {drain: 10s}
