# Commits the event to an outbox with its order. V300: REFUTED.
name: node-postgres-dual-write-fixed
source: dual-write-fixed.js:8
build: npm ci
processes:
  api: {run: [node, dual-write-fixed.js]}
  relay: {run: [node, relay-fixed.js], role: relay}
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
