# Backs off for longer in all than limits.drain, within limits.attempts. V293: REFUTED.
build: npm ci --prefix ..
run: [node, ../subtle.js, backoff]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", INBOX: "${scratch}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Key}
limits: {drain: 4s}
