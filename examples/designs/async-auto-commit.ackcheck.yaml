# Auto-commit with a thread pool loses work, but only once its 5 s timer fires. V291: CONFIRMED.
name: design-async-auto-commit
source: ../kafka-java/src/main/java/example/designs/AsyncAutoCommit.java:22
build: mvn -q -f ../kafka-java package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "../kafka-java/target/classes:../kafka-java/target/lib/*", example.designs.AsyncAutoCommit]
env:
  KAFKA_BROKERS: ${broker.address}
  PAYMENTS_URL: ${http.url}
broker: {type: kafka}
consumes:
  from: orders
  dead-letter: orders.dlq
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
