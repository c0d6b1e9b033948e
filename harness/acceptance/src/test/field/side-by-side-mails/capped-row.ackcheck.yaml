# Tries it three times. V304: REFUTED.
name: side-by-side-mails-capped-row
build: npm ci
run: node worker.js row
env: {AMQP_URL: "${broker.url}", DATABASE_URL: "${postgres.url}"}
broker: {type: rabbitmq, topology: {sales: {}}}
consumes: {from: sales}
limits: {horizon: 10s}
postgres: {schema: schema.sql}
effects:
  sent: {sql: "select count(*) from sent where id = :id"}
