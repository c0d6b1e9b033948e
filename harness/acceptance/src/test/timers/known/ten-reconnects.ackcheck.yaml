# The client stops reconnecting after about 20 s, and the process stays up. resume: CONFIRMED.
build: npm ci
run: [node, jetstream.js, health]
env:
  BROKER_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
  PORT: ${port}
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
