# Sleeps for 10 s before it connects, and acks after the charge. V291: REFUTED.
build: npm ci
run: [node, jetstream.js, late-start]
env:
  BROKER_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker:
  type: nats
  topology:
    orders: {subjects: [orders]}
consumes:
  from: orders
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
