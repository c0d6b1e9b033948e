# V292: INCONCLUSIVE (target-crashed).
build: npm ci --prefix ..
run: echo no database; exit 3
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
