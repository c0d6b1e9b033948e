# Rejects a poison on a queue that is known to have no dead-letter route. V293: CONFIRMED.
build: npm ci --prefix ..
run: node ../worker.js no-declare
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq, topology: {orders: {}}}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
