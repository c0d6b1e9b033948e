# The next release seeks all the same. V295: REFUTED.
name: spring-kafka-refused-commit-control
build: mvn -q -Drelease=3.1.3
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/3.1.3/classes:target/3.1.3/dependency/*", field.Worker]
env: {KAFKA_BROKERS: "${broker.address}", HTTP_URL: "${http.url}"}
broker: {type: kafka}
consumes: {from: invoices}
effects:
  send: {http: POST /invoices, idempotency-key: Idempotency-Key}
limits: {horizon: 20s}
