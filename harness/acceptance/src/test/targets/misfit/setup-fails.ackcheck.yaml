# V292: INCONCLUSIVE (build-failed).
build: npm ci --prefix ..
run: node ../worker.js
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
setup: exit 1
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
