# Acks before the charge, so a crash loses the order in hand. V291: CONFIRMED.
name: jnats-early-ack-broken
source: src/main/java/example/EarlyAckBroken.java:11
build: mvn -q package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/lib/*", example.EarlyAckBroken]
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
