# Reports success once the broker has confirmed the message. V297: REFUTED.
name: amqplib-unconfirmed-publish-control
build: npm ci
run: [node, producer.js, confirm]
env: {AMQP_URL: "${broker.url}", PORT: "${port}"}
broker: {type: rabbitmq}
trigger:
  http: POST http://127.0.0.1:${port}/orders
effects:
  queued: {publishes: orders}
limits: {drain: 10s}
