# Drops what is published during an outage, though the process lives. V297: CONFIRMED.
name: rascal-buffer-bad
build: npm ci
run: node api.js rascal-old hurried
env: {AMQP_URL: "${broker.url}", PORT: "${port}"}
broker: {type: rabbitmq}
trigger: {http: "POST http://127.0.0.1:${port}/events"}
effects:
  event: {publishes: events}
limits: {horizon: 15s, outage: 2s}
