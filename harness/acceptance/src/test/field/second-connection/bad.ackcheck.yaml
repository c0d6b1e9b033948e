# Sets its prefetch only on its first connection. V299: CONFIRMED.
name: second-connection-bad
build: npm ci
run: [node, worker.js, forgets]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq, topology: {notices: {}}}
consumes: {from: notices}
effects:
  notice: {http: POST /notices, idempotency-key: Idempotency-Key}
limits: {horizon: 10s, grace: 4s, memory: 256MB}
