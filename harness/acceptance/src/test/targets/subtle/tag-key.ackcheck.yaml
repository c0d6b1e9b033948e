# Uses the delivery tag as its key. V292: CONFIRMED.
build: npm ci --prefix ..
run: [node, ../subtle.js, tag-key]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", INBOX: "${scratch}"}
broker: {type: rabbitmq}
effects:
  charge: {http: POST /charges, idempotency-key: Key}
consumes: {from: orders, identity: broker}
