# Naks a bad order with no MaxDeliver, so it loops for ever. V293: CONFIRMED.
name: jnats-poison-broken
source: src/main/java/example/PoisonBroken.java:10
build: mvn -q package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/lib/*", example.PoisonBroken]
env:
  NATS_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker:
  type: nats
  topology:
    ORDERS: {subjects: ["orders.>"]}
consumes:
  from: orders.created
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
