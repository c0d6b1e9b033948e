# Commits without waiting for its publish. V291: CONFIRMED.
build: npm ci --prefix ..
run: [node, ../kafka-publisher.js, unawaited]
env: {KAFKA: "${broker.address}"}
broker: {type: kafka}
consumes: {from: orders, identity: broker}
effects:
  shipped: {publishes: shipped}
