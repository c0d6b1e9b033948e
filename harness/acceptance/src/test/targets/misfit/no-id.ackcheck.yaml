# V292: INCONCLUSIVE (effect-without-id).
build: npm ci --prefix ..
run: node ../worker.js log-only no-id
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  done: {log: "Processed${id}"}
