# Consumes what it publishes, and awaits no confirm. V297: CONFIRMED.
build: npm ci --prefix ..
run: [node, ../shop.js]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", PORT: "${port}"}
broker: {type: rabbitmq}
trigger: {http: "POST http://localhost:${port}/orders"}
consumes: {from: orders}
effects:
  queued: {publishes: orders}
  charge: {http: POST /charges}
  announced: {publishes: events}
limits: {outage: 2s}
