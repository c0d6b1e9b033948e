# Acks between the two calls of one effect. V291: CONFIRMED.
build: npm ci --prefix ..
run: [node, ../subtle.js, ack-between-calls]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", INBOX: "${scratch}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Key}
