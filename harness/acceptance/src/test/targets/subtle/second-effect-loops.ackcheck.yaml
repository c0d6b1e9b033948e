# Dead-letters a failed charge, but requeues a failed receipt for ever. V293: CONFIRMED.
build: npm ci --prefix ..
run: [node, ../subtle.js, second-effect-loops]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", INBOX: "${scratch}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Key}
  receipt: {http: POST /receipts, idempotency-key: Key}
