# Commits both in one transaction. V303: REFUTED.
name: connector-j-inbox-fixed
source: src/main/java/example/Ledger.java:20
build: mvn -q package -DskipTests
java: {project: ., handler: example.Ledger#fixed}
env:
  JDBC_URL: ${mysql.jdbc-url}&useServerPrepStmts=true
broker: {type: nats}
mysql: {schema: schema.sql}
consumes:
  from: orders
  message: {body: "${id}"}
effects:
  ledger: {sql: "select count(*) from ledger where order_id = :id"}
