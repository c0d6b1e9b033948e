# Acks once the charge has answered or 5 s have passed. V291: CONFIRMED.
build: npm ci
run: [node, jetstream.js, impatient]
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
  charge: {http: POST /charges}
