# Under the consumer protocol, a thread of the client's own keeps a short session alive. V296: REFUTED.
name: design-background-heartbeat
build: mvn -q -f ../kafka-java package -DskipTests
run: >-
  java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp '../kafka-java/target/classes:../kafka-java/target/lib/*'
  example.SlowCallFixed group.protocol=consumer max.poll.interval.ms=8000
env:
  KAFKA_BROKERS: ${broker.address}
  PAYMENTS_URL: ${http.url}
broker:
  type: kafka
  config:
    group.consumer.session.timeout.ms: ${lease.ms}
    group.consumer.heartbeat.interval.ms: 500
consumes:
  from: orders
  dead-letter: orders.dlq
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
