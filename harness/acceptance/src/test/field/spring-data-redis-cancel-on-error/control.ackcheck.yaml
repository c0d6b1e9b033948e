# With cancelOnError off, the listener goes on to the next entry. V293: REFUTED.
name: spring-data-redis-cancel-on-error-control
build: mvn -q
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/dependency/*", field.Worker, keep-reading]
env: {REDIS_URL: "${broker.url}"}
broker: {type: redis-streams, topology: {orders: {}}}
consumes: {from: orders, group: billing, dead-letter: orders.dlq}
effects:
  done: {log: "Processed ${id}"}
