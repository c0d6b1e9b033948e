# Auto-acks, has no step to crash at, and only a redelivery would be a duplicate. V292: NOT_APPLICABLE.
build: npm ci --prefix ..
run: node ../worker.js auto-ack log-only
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders, identity: broker}
effects:
  done: {log: "Processed ${id}"}
