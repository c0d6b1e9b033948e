# By default, the first exception from a listener cancels its subscription. V293: CONFIRMED.
name: spring-data-redis-cancel-on-error-bad
build: mvn -q
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/dependency/*", field.Worker, default]
env: {REDIS_URL: "${broker.url}"}
broker: {type: redis-streams, topology: {orders: {}}}
consumes: {from: orders, group: billing, dead-letter: orders.dlq}
effects:
  done: {log: "Processed ${id}"}
limits: {drain: 8s}
