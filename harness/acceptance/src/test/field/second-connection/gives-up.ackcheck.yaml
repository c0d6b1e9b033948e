# Acks a call that fails while it stops. shutdown: CONFIRMED.
name: second-connection-gives-up
build: npm ci
run: [node, worker.js, gives-up]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq, topology: {notices: {}}}
consumes: {from: notices}
effects:
  notice: {http: POST /notices, idempotency-key: Idempotency-Key}
limits: {horizon: 10s, grace: 4s, memory: 256MB}
