# Sends that once it has reconnected, and still loses it in a crash. V297: CONFIRMED.
name: rascal-buffer-buffers
build: npm ci
run: node api.js rascal hurried
env: {AMQP_URL: "${broker.url}", PORT: "${port}"}
broker: {type: rabbitmq}
trigger: {http: "POST http://127.0.0.1:${port}/events"}
effects:
  event: {publishes: events}
limits: {horizon: 15s, outage: 2s}
