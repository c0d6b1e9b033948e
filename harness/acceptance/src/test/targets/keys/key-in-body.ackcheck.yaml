# Sends its idempotency key in the body. V292: REFUTED.
build: npm ci --prefix ..
run: [node, ../subtle.js, key-in-body]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", INBOX: "${scratch}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: $.payment.key}
