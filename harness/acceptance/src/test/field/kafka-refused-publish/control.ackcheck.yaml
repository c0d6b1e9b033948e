# Reports it. V297: REFUTED.
name: kafka-refused-publish-control
build: npm ci
run: node api.js strict
env: {KAFKA_BROKERS: "${broker.address}", PORT: "${port}"}
broker: {type: kafka}
trigger: {http: "POST http://127.0.0.1:${port}/events"}
effects:
  event: {publishes: events}
limits: {horizon: 15s, outage: 2s}
