# V292: INCONCLUSIVE (never-connected).
build: npm ci --prefix ..
run: sleep 600
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
