# Pauses its partitions and goes on polling while the call runs. V296: REFUTED.
name: kafka-java-slow-call-fixed
build: mvn -q package -DskipTests
run: >-
  java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp 'target/classes:target/lib/*' example.SlowCallFixed
  max.poll.interval.ms=${lease.ms} heartbeat.interval.ms=500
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
