# A bare JSON deserializer throws inside every poll, so the offset never moves. V293: CONFIRMED.
name: spring-kafka-bare-deserializer-bad
build: mvn -q
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/dependency/*", field.Worker, bare]
env: {KAFKA_BROKERS: "${broker.address}"}
broker: {type: kafka}
consumes: {from: orders, dead-letter: orders.DLT}
effects:
  done: {log: "Processed ${id}"}
limits: {drain: 8s}
