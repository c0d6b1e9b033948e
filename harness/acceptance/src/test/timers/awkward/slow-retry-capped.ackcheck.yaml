# Tries a failing charge four times, 12 s apart, and then dead-letters the order. V304: REFUTED.
build: npm ci
run: [node, rabbit.js, slow-retry, capped]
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
