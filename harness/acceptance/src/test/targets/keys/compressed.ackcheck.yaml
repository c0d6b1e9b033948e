# Reads batches that the broker has compressed. V292: CONFIRMED.
build: npm ci --prefix ..
run: node ../kafka-worker.js billing
consumes: {from: orders}
env: {BROKER: "${broker.address}"}
broker: {type: kafka, config: {compression.type: gzip}}
effects:
  done: {log: "got *${id}"}
