# Makes a new idempotency key for each delivery, so a repeat charges again. V292: CONFIRMED.
name: aws-sdk-java-duplicate-broken
source: src/main/java/example/DuplicateBroken.java:10
build: mvn -q package -DskipTests
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/lib/*", example.DuplicateBroken]
env:
  QUEUE_URL: ${queue.url}
  PAYMENTS_URL: ${http.url}
broker:
  type: sqs
  topology:
    orders: {max-receives: 3, dead-letter: orders-dlq}
consumes:
  from: orders
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
