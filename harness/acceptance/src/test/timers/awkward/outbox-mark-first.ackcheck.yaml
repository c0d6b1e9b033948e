# Marks a row as sent before it publishes, so the one-minute sweep never finds it. V301: CONFIRMED.
build: npm ci
run: [node, outbox.js, relay, mark-first]
env:
  BROKER_URL: ${broker.url}
  DATABASE_URL: ${postgres.url}
  PORT: ${port}
broker: {type: rabbitmq}
postgres: {schema: schema.sql}
trigger:
  http: POST http://127.0.0.1:${port}/orders
  body: '{"id": "${id}", "customer": "${key}"}'
effects:
  order: {sql: "select count(*) from orders where id = :id"}
  placed: {publishes: orders, identity: $.eventId}
