# Only logs, with auto-ack, so the wire is the proof. V291: CONFIRMED.
build: npm ci --prefix ..
run: node ../worker.js log-only auto-ack
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  done: {log: "Processed ${id}"}
