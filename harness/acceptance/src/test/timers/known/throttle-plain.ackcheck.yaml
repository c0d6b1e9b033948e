# A rate limit delays a customer's next charge by up to 5 s, and nothing drops a repeat. V292: CONFIRMED.
build: npm ci
run: [node, jetstream.js, throttle, plain]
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
