# Publishes again, under the same event id. V292: REFUTED.
build: npm ci --prefix ..
run: [node, ../kafka-publisher.js, plain]
env: {KAFKA: "${broker.address}"}
broker: {type: kafka}
consumes: {from: orders, identity: broker}
effects:
  shipped: {publishes: shipped, identity: $.id}
