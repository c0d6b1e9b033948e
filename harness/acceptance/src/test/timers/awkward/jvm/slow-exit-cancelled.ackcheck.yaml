# Cancels its consumer on SIGTERM, and exits 8 s later. shutdown: REFUTED.
build: mvn -q
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/dependency/*", timers.SlowExit, cancel]
env:
  BROKER_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: rabbitmq}
consumes:
  from: orders
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
effects:
  charge: {http: POST /charges}
