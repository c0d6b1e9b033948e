# Nest 9.1.4 parses a body where no handler can catch the error. V293: CONFIRMED.
name: nestjs-invalid-json-bad
build: npm ci --ignore-scripts
run: [node, worker.js, 9.1.4]
env: {AMQP_URL: "${broker.url}"}
broker: {type: rabbitmq, topology: {orders-dlq: {}}}
consumes:
  from: orders
  dead-letter: orders-dlq
  message:
    body: '{"pattern": "order.created", "data": {"id": "${id}"}}'
effects:
  done: {log: "Processed ${id}"}
