# Takes the idempotency key from the order. V292: REFUTED.
name: jnats-duplicate-fixed
build: mvn -q package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/lib/*", example.Fixed]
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
