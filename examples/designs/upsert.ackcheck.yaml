# Repeats an identical PUT, which needs no key. V292: REFUTED.
name: design-upsert
build: npm ci
run: [node, upsert.js]
env:
  AMQP_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: rabbitmq}
consumes:
  from: orders
  dead-letter: orders.dlq
  message:
    body: '{"orderId": "${id}"}'
effects:
  invoice: {http: PUT /invoices/*}
