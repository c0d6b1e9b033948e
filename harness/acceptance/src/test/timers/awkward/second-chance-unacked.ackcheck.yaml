# Keeps a failed order unacked, retries it after 20 s, and then dead-letters it. V293: REFUTED.
build: npm ci
run: [node, rabbit.js, second-chance, unacked]
env:
  BROKER_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: rabbitmq}
consumes:
  from: orders
  dead-letter: orders.dlq
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
