# Reads only new entries, so a crash strands the order in hand. V291: CONFIRMED.
name: lettuce-stranded-broken
source: src/main/java/example/StrandedBroken.java:10
build: mvn -q package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/lib/*", example.StrandedBroken]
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
limits: {drain: 5s}
