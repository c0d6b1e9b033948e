# Publishes and commits its offset in one transaction. V292: REFUTED.
build: npm ci --prefix ..
run: [node, ../kafka-publisher.js, transactional]
env: {KAFKA: "${broker.address}"}
broker: {type: kafka}
consumes: {from: orders, identity: broker}
effects:
  shipped: {publishes: shipped}
