# Commits every 20 s, and not when it gives a partition up. V295: CONFIRMED.
build: mvn -q
run: [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -cp, "target/classes:target/dependency/*", timers.TimedCommit, timer]
env:
  BROKER_ADDRESS: ${broker.address}
  PAYMENTS_URL: ${http.url}
broker: {type: kafka}
consumes:
  from: orders
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
effects:
  charge: {http: POST /charges}
