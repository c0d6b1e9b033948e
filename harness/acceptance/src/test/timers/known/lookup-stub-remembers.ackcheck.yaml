# Looks a redelivered order up, at a stub that knows of the charge. V292: REFUTED.
build: npm ci
run: [node, jetstream.js, lookup]
env:
  BROKER_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker:
  type: nats
  topology:
    orders: {subjects: [orders]}
consumes:
  from: orders
  identity: broker
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
effects:
  charge: {http: POST /charges}
http:
  stubs:
    - request: GET /charges
      body: '{"data": []}'
      after: {charge: {body: '{"data": [1]}'}}
