# schema: CONFIRMED
build: npm ci
run: node worker.js protobuf strict
env:
  KAFKA_BROKERS: ${broker.address}
  SCHEMA_REGISTRY_URL: ${registry.url}
broker: {type: kafka}
registry: {}
consumes:
  from: orders
  dead-letter: orders-dlq
  message: {schema: order.proto, body: '{"orderId": "${id}", "cents": 5}'}
effects:
  shipped: {publishes: shipped}
limits: {horizon: 10s}
