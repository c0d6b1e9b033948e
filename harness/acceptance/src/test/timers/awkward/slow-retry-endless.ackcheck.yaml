# Retries a failing charge every 12 s for ever. V304: CONFIRMED.
build: npm ci
run: [node, rabbit.js, slow-retry, endless]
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
