# A rate limit delays a customer's next charge by up to 5 s, and the charge has a key. V292: REFUTED.
build: npm ci
run: [node, jetstream.js, throttle, keyed]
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
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
