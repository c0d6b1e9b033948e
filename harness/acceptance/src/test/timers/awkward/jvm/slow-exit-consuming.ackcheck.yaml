# Goes on taking orders for 8 s after SIGTERM, and exits with charged ones unacked. shutdown: CONFIRMED.
build: mvn -q
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/dependency/*", timers.SlowExit, consume]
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
