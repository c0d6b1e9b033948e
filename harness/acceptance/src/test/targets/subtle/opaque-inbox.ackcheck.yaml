# Hands off to files that hide the id, and takes them over late. V291: REFUTED.
build: npm ci --prefix ..
run: [node, ../subtle.js, opaque-inbox]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", INBOX: "${scratch}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Key}
