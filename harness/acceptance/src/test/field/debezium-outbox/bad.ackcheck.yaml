# Counts an event of the outbox router each time it comes. V302: CONFIRMED.
name: debezium-outbox-bad
build: npm ci
run: node worker.js always
env: {KAFKA_BROKERS: "${broker.address}", DATABASE_URL: "${postgres.url}"}
broker: {type: kafka}
consumes: {from: changes}
limits: {horizon: 20s}
postgres:
  schema: schema.sql
  cdc:
    tables: [outbox]
    config: {transforms: outbox, transforms.outbox.type: io.debezium.transforms.outbox.EventRouter}
trigger: {sql: "insert into outbox (aggregatetype, aggregateid, type, payload) values ('member', :key, 'Paid', :id)"}
effects:
  points: {sql: "select count(*) from points where member = :id"}
