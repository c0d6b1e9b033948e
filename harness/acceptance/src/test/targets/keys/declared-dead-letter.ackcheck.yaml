# Dead-letters a declared poison. V293: REFUTED.
build: npm ci --prefix ..
run: node ../worker.js
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes:
  from: orders
  message: {id-format: number, body: '{"id": ${id}}'}
  poison: ['{"type": "unknown", "id": ${id}}']
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
