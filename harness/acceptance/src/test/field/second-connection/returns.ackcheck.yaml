# Returns it. shutdown: REFUTED.
name: second-connection-returns
build: npm ci
run: [node, worker.js]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq, topology: {notices: {}}}
consumes: {from: notices}
effects:
  notice: {http: POST /notices, idempotency-key: Idempotency-Key}
limits: {horizon: 10s, grace: 4s, memory: 256MB}
