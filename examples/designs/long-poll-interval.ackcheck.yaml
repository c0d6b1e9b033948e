# Its session is kept alive for it, but a slow call outlasts the longer poll interval. V296: CONFIRMED.
name: design-long-poll-interval
build: mvn -q -f ../kafka-java package -DskipTests
run: >-
  java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp '../kafka-java/target/classes:../kafka-java/target/lib/*'
  example.SlowCallBroken
env:
  KAFKA_BROKERS: ${broker.address}
  PAYMENTS_URL: ${http.url}
  SESSION_TIMEOUT_MS: ${lease.ms}
  POLL_INTERVAL_MS: 10000
broker: {type: kafka}
consumes:
  from: orders
  dead-letter: orders.dlq
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges}
