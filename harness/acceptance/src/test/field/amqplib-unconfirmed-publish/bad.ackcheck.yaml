# Reports success once a plain channel has buffered the message. V297: CONFIRMED.
name: amqplib-unconfirmed-publish-bad
build: npm ci
run: [node, producer.js, plain]
env: {AMQP_URL: "${broker.url}", PORT: "${port}"}
broker: {type: rabbitmq}
trigger:
  http: POST http://127.0.0.1:${port}/orders
effects:
  queued: {publishes: orders}
