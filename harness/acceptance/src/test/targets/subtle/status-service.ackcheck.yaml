# Reports every message to a service that may keep it. V293: INCONCLUSIVE (message-parked).
build: npm ci --prefix ..
run: [node, ../subtle.js, status-service]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", INBOX: "${scratch}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, idempotency-key: Key}
http: {stubs: [{request: POST /jobs}]}
