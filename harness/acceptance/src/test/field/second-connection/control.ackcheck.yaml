# Sets it on each. V299: REFUTED.
name: second-connection-control
build: npm ci
run: [node, worker.js]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq, topology: {notices: {}}}
consumes: {from: notices}
effects:
  notice: {http: POST /notices, idempotency-key: Idempotency-Key}
limits: {horizon: 10s, grace: 4s, memory: 256MB}
