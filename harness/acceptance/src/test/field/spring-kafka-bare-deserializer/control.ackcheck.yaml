# An error-handling deserializer passes the record on, to be dead-lettered. V293: REFUTED.
name: spring-kafka-bare-deserializer-control
build: mvn -q
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/dependency/*", field.Worker, wrapped]
env: {KAFKA_BROKERS: "${broker.address}"}
broker: {type: kafka}
consumes: {from: orders, dead-letter: orders.DLT}
effects:
  done: {log: "Processed ${id}"}
