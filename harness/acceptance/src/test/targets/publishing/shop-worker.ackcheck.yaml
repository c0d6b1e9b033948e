# Has an API beside it, and runs under a shell that stays. shutdown: REFUTED.
build: npm ci --prefix ..
run: cd .. && node shop.js && echo stopped
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", PORT: "${port}"}
broker: {type: rabbitmq}
trigger: {http: "POST http://localhost:${port}/orders"}
consumes: {from: orders}
effects:
  queued: {publishes: orders}
  charge: {http: POST /charges}
  announced: {publishes: events}
limits: {grace: 3s}
