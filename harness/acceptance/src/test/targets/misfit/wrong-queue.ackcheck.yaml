# V292: INCONCLUSIVE (wrong-queue).
build: npm ci --prefix ..
run: node ../worker.js other-queue
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
