# Makes a new idempotency key for each delivery, so a repeat charges again. V292: CONFIRMED.
name: jnats-duplicate-broken
source: src/main/java/example/DuplicateBroken.java:13
build: mvn -q package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/lib/*", example.DuplicateBroken]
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
