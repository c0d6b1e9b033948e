# Keeps the old value. V302: REFUTED.
name: debezium-large-column-control
build: npm ci
run: node worker.js careful
env: {KAFKA_BROKERS: "${broker.address}", DATABASE_URL: "${postgres.url}"}
broker: {type: kafka}
consumes: {from: changes}
limits: {horizon: 20s}
postgres: {schema: schema.sql, cdc: {tables: [pages]}}
trigger: {sql: "insert into pages values (:id, repeat('<p>', 9000))"}
effects:
  cached: {state: "select length(html) || ' characters' from cache where id = :id"}
