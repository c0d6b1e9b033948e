# Exits on a malformed record, and meets it again after each fast-forward. V293: CONFIRMED.
build: npm ci --prefix ..
run: node ../kafka-worker.js billing
consumes: {from: orders}
env: {BROKER: "${broker.address}"}
broker: {type: kafka, config: {compression.type: gzip}}
effects:
  done: {log: "got *${id}"}
