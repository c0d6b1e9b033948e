# Writes the inbox and the ledger in one transaction. V303: REFUTED.
name: spring-jpa-inbox-fixed
build: mvn -q package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/lib/*", example.Accounting, --spring.profiles.active=fixed]
env:
  KAFKA_BROKERS: ${broker.address}
  DATABASE_URL: ${postgres.jdbc-url}
  DATABASE_USER: ${postgres.user}
  DATABASE_PASSWORD: ${postgres.password}
broker: {type: kafka}
postgres: {schema: schema.sql}
consumes:
  from: orders
  message:
    body: '{"orderId": "${id}"}'
effects:
  ledger: {sql: "select count(*) from ledger where order_id = :id"}
