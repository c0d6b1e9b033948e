# Keys the charge by topic, partition and offset, so a second publish is a new order. V292: REFUTED.
name: design-broker-identity
build: npm ci
run: [node, broker-identity.js]
env:
  KAFKA_BROKERS: ${broker.address}
  PAYMENTS_URL: ${http.url}
broker: {type: kafka}
consumes:
  from: orders
  dead-letter: orders.dlq
  identity: broker
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
