# A full stream drops its oldest. V298: CONFIRMED.
name: nats-full-stream-bad
build: npm ci
run: node api.js
env:
  NATS_URL: ${broker.url}
  PORT: ${port}
  LIMITS: '{"max_msgs": 30}'
broker: {type: nats}
trigger: {http: "POST http://127.0.0.1:${port}/events"}
effects:
  event: {publishes: events.new}
limits: {horizon: 15s, outage: 2s}
