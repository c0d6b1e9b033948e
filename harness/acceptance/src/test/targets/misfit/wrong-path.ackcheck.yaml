# V292: INCONCLUSIVE (effect-not-matched).
build: npm ci --prefix ..
run: node ../worker.js
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /payments}
