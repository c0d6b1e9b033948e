# V292: INCONCLUSIVE (command-not-found).
build: npm ci --prefix ..
run: [no-such-program]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
