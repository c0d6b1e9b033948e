# V292: INCONCLUSIVE (effect-not-matched).
build: npm ci --prefix ..
run: node ../worker.js log-only
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  done: {log: "Finished ${id}"}
