# Tries a commit without end. V304: CONFIRMED.
name: side-by-side-mails-stubborn-row
build: npm ci
run: node worker.js stubborn row
env: {AMQP_URL: "${broker.url}", DATABASE_URL: "${postgres.url}"}
broker: {type: rabbitmq, topology: {sales: {}}}
consumes: {from: sales}
limits: {horizon: 10s}
postgres: {schema: schema.sql}
effects:
  sent: {sql: "select count(*) from sent where id = :id"}
