# Auto-commit is safe with a synchronous loop. V291: REFUTED.
name: design-sync-auto-commit
build: mvn -q -f ../kafka-java package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "../kafka-java/target/classes:../kafka-java/target/lib/*", example.designs.SyncAutoCommit]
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
