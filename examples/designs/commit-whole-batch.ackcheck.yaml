# A bare commitSync() after each record commits the whole poll. V291: CONFIRMED.
name: design-commit-whole-batch
source: ../kafka-java/src/main/java/example/designs/CommitWholeBatch.java:21
build: mvn -q -f ../kafka-java package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "../kafka-java/target/classes:../kafka-java/target/lib/*", example.designs.CommitWholeBatch]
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
