# A bare JSON deserializer fails on the same malformed record for ever. V293: CONFIRMED.
name: spring-kafka-poison-broken
source: src/main/resources/application-broken.properties:2
build: mvn -q package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/lib/*", example.Billing, --spring.profiles.active=broken]
env:
  KAFKA_BROKERS: ${broker.address}
  PAYMENTS_URL: ${http.url}
broker: {type: kafka}
consumes:
  from: orders
  dead-letter: orders-dlt
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
limits: {drain: 8s}
