# A lock stops the race, but not a crash between the charge and its done-file. V292: CONFIRMED.
name: design-locked-check
build: npm ci
run: [node, locked-check.js]
env:
  AMQP_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
  STATE_DIR: ${scratch}
broker: {type: rabbitmq}
consumes:
  from: orders
  dead-letter: orders.dlq
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges}
