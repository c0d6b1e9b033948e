# Nest 9.4.2 rejects a body that is not JSON, so it is dead-lettered. V293: REFUTED.
name: nestjs-invalid-json-control
build: npm ci --ignore-scripts
run: [node, worker.js, 9.4.2]
env: {AMQP_URL: "${broker.url}"}
broker: {type: rabbitmq, topology: {orders-dlq: {}}}
consumes:
  from: orders
  dead-letter: orders-dlq
  message:
    body: '{"pattern": "order.created", "data": {"id": "${id}"}}'
effects:
  done: {log: "Processed ${id}"}
