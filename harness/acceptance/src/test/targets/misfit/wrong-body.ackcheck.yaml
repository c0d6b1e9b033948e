# V292: INCONCLUSIVE (target-crashed).
build: npm ci --prefix ..
run: node ../worker.js crash
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders, message: {body: "order ${id}"}}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
