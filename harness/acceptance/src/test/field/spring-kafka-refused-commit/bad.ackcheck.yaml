# A refused commit skips the seek back to the record that failed. V295: CONFIRMED.
name: spring-kafka-refused-commit-bad
build: mvn -q -Drelease=3.1.2
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/3.1.2/classes:target/3.1.2/dependency/*", field.Worker]
env: {KAFKA_BROKERS: "${broker.address}", HTTP_URL: "${http.url}"}
broker: {type: kafka}
consumes: {from: invoices}
effects:
  send: {http: POST /invoices, idempotency-key: Idempotency-Key}
limits: {horizon: 20s}
