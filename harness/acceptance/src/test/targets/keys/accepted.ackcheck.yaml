# Has a written reason for its loss. V291: ACCEPTED.
build: npm ci --prefix ..
run: node ../worker.js auto-ack
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
accept:
  - {oracle: V291, effect: charge, symptom: loss, reason: A nightly job charges what was missed.}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
