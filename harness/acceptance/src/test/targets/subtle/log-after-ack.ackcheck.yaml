# Logs an effect well after its ack. V291: INCONCLUSIVE (effect-not-holdable).
build: npm ci --prefix ..
run: [node, ../subtle.js, log-after-ack]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", INBOX: "${scratch}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Key}
  stored: {log: "Stored ${id}"}
