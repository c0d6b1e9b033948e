# Charges between polls, so a slow call outlasts the poll interval. V296: CONFIRMED.
name: kafka-java-slow-call-broken
source: src/main/java/example/SlowCallBroken.java:22
build: mvn -q package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/lib/*", example.SlowCallBroken]
env:
  KAFKA_BROKERS: ${broker.address}
  PAYMENTS_URL: ${http.url}
  POLL_INTERVAL_MS: ${lease.ms}
  SESSION_TIMEOUT_MS: 45000
broker: {type: kafka}
consumes:
  from: orders
  dead-letter: orders.dlq
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
