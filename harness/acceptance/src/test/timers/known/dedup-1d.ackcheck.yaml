# Its dedup key lasts a day. V292: REFUTED.
build: npm ci
run: [node, jetstream.js, dedup, "86400"]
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
