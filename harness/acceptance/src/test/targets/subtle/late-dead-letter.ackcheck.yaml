# Acks first, and dead-letters a failure seconds later. V293: REFUTED.
build: npm ci --prefix ..
run: [node, ../subtle.js, late-dead-letter]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", INBOX: "${scratch}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Key}
