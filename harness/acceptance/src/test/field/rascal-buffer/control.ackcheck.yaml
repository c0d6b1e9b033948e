# Answers after the confirm. V297: REFUTED.
name: rascal-buffer-control
build: npm ci
run: node api.js rascal confirmed
env: {AMQP_URL: "${broker.url}", PORT: "${port}"}
broker: {type: rabbitmq}
trigger: {http: "POST http://127.0.0.1:${port}/events"}
effects:
  event: {publishes: events}
limits: {horizon: 15s, outage: 2s}
