# Looks a redelivered order up, at a stub that never knows of a charge. V292: INCONCLUSIVE.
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
