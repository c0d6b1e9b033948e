# Commits its inbox row before the booking. V303: CONFIRMED.
name: connector-j-inbox-broken
source: src/main/java/example/Ledger.java:13
build: mvn -q package -DskipTests
java: {project: ., handler: example.Ledger#broken}
env:
  JDBC_URL: ${mysql.jdbc-url}&useServerPrepStmts=true
broker: {type: nats}
mysql: {schema: schema.sql}
consumes:
  from: orders
  message: {body: "${id}"}
effects:
  ledger: {sql: "select count(*) from ledger where order_id = :id"}
