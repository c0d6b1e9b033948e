# Dead-letters in an envelope that hides the id. V293: REFUTED.
build: npm ci --prefix ..
run: [node, ../subtle.js, envelope]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", INBOX: "${scratch}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Key}
