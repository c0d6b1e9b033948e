# Commits and then publishes. Its "where 1=0" at start sweeps nothing. V300: CONFIRMED.
build: mvn -q
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/dependency/*", timers.SaveThenSend]
env:
  BROKER_ADDRESS: ${broker.address}
  JDBC_URL: ${postgres.jdbc-url}
  JDBC_USER: ${postgres.user}
  JDBC_PASSWORD: ${postgres.password}
  PORT: ${port}
broker: {type: kafka}
postgres: {schema: ../schema.sql}
trigger:
  http: POST http://127.0.0.1:${port}/orders
  body: '${id}'
effects:
  order: {sql: "select count(*) from orders where id = :id"}
  placed: {publishes: orders}
