# Publishes again after a lost commit. V292: CONFIRMED.
build: npm ci --prefix ..
run: [node, ../kafka-publisher.js, plain]
env: {KAFKA: "${broker.address}"}
broker: {type: kafka}
consumes: {from: orders, identity: broker}
effects:
  shipped: {publishes: shipped}
