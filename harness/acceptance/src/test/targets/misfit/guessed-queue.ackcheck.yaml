# Rejects a poison on a queue whose dead-letter route is not known. V293: INCONCLUSIVE (queue-guessed).
build: npm ci --prefix ..
run: node ../worker.js no-declare
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq, topology: {orders: {}}}
consumes: {from: orders, guessed: true}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
