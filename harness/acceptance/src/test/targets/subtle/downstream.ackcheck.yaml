# Feeds a queue that has dead letters of its own. V291: REFUTED.
build: npm ci --prefix ..
run: [node, ../subtle.js, downstream]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", INBOX: "${scratch}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Key}
