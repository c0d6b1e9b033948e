# It refuses. V298: REFUTED.
name: nats-full-stream-control
build: npm ci
run: node api.js
env:
  NATS_URL: ${broker.url}
  PORT: ${port}
  LIMITS: '{"max_msgs_per_subject": 30, "discard": "new", "discard_new_per_subject": true}'
broker: {type: nats}
trigger: {http: "POST http://127.0.0.1:${port}/events"}
effects:
  event: {publishes: events.new}
limits: {horizon: 15s, outage: 2s}
