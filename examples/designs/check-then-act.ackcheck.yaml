# A done-file stops neither two instances that race, nor a crash before it is written. V292: CONFIRMED.
name: design-check-then-act
source: check-then-act.js:6
build: npm ci
run: [node, check-then-act.js]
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
