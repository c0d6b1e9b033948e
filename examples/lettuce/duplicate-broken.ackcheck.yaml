# Makes a new idempotency key for each delivery, so a repeat charges again. V292: CONFIRMED.
name: lettuce-duplicate-broken
source: src/main/java/example/DuplicateBroken.java:13
build: mvn -q package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/lib/*", example.DuplicateBroken]
env:
  REDIS_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: redis-streams}
consumes:
  from: orders
  dead-letter: orders.dlq
  message:
    fields: {type: created, order: '{"orderId": "${id}"}'}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
