# Only logs, and acks by hand, so nothing can be held. V291: INCONCLUSIVE (effect-not-holdable).
build: npm ci --prefix ..
run: node ../worker.js log-only
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  done: {log: "Processed ${id}"}
