# Acks a failed order, retries it from memory after 20 s, and then drops it unlogged. V293: CONFIRMED.
build: npm ci
run: [node, rabbit.js, second-chance, acked]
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
