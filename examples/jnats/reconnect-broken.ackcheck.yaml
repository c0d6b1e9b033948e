# Gives up reconnecting, and lives on without a connection. resume: CONFIRMED.
name: jnats-reconnect-broken
source: src/main/java/example/ReconnectBroken.java:11
build: mvn -q package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/lib/*", example.ReconnectBroken]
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
limits: {outage: 3s, drain: 8s}
