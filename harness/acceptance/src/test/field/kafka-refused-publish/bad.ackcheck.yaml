# Reports success when the broker says no. V297: CONFIRMED.
name: kafka-refused-publish-bad
build: npm ci
run: node api.js lenient
env: {KAFKA_BROKERS: "${broker.address}", PORT: "${port}"}
broker: {type: kafka}
trigger: {http: "POST http://127.0.0.1:${port}/events"}
effects:
  event: {publishes: events}
limits: {horizon: 15s, outage: 2s}
