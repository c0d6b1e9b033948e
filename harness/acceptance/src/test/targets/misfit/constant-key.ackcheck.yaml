# V292: INCONCLUSIVE (constant-key).
build: npm ci --prefix ..
run: node ../worker.js constant-key
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
