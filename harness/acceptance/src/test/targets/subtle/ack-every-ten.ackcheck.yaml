# Acks its highest finished tag on every tenth message. V291: CONFIRMED.
build: npm ci --prefix ..
run: [node, ../subtle.js, ack-every-ten]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", INBOX: "${scratch}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Key}
