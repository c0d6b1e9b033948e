# Knows it by its id header. V302: REFUTED.
name: debezium-outbox-control
build: npm ci
run: node worker.js once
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
