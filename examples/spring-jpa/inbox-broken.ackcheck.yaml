# Checks the inbox, books the order, and only then writes the inbox. V303: CONFIRMED.
name: spring-jpa-inbox-broken
source: src/main/java/example/BrokenListener.java:24
build: mvn -q package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/lib/*", example.Accounting, --spring.profiles.active=broken]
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
