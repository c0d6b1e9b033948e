# Acks an order that it cannot charge, and keeps no dead letter. V293: CONFIRMED.
name: lettuce-poison-broken
source: src/main/java/example/PoisonBroken.java:19
build: mvn -q package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/lib/*", example.PoisonBroken]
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
