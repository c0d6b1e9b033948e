# Counts its keys from 1, so after a restart a new order reuses one. V291: CONFIRMED.
build: npm ci --prefix ..
run: node ../worker.js counter-key
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
