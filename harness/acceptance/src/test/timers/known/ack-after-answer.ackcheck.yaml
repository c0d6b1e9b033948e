# Acks only once the charge has answered. V291: REFUTED.
build: npm ci
run: [node, jetstream.js, patient]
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
