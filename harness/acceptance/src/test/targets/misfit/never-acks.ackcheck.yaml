# V292: INCONCLUSIVE (never-acked).
build: npm ci --prefix ..
run: node ../worker.js never-ack
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
limits: {drain: 3s}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
