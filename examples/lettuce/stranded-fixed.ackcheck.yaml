# Claims the orders that a dead consumer left pending. V291: REFUTED.
name: lettuce-stranded-fixed
build: mvn -q package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/lib/*", example.Fixed]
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
