# A crash between the charge and its checkpoint repeats the charge. V292: CONFIRMED.
build: npm ci
run: [node, checkpoint.js, plain]
env:
  BROKER_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: bullmq}
consumes:
  from: orders
  identity: broker
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
    options: {attempts: 3, backoff: {type: fixed, delay: 500}}
effects:
  charge: {http: POST /charges}
