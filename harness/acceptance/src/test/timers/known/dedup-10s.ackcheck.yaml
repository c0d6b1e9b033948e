# Its dedup key lasts 10 s, and a redelivery takes 30 s. V292: CONFIRMED.
build: npm ci
run: [node, jetstream.js, dedup, "10"]
env:
  BROKER_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
  REDIS_URL: ${redis.url}
broker:
  type: nats
  topology:
    orders: {subjects: [orders]}
redis: {}
consumes:
  from: orders
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
effects:
  charge: {http: POST /charges}
