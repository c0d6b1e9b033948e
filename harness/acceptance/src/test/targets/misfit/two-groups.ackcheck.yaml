# V292: INCONCLUSIVE (several-groups).
build: npm ci --prefix ..
run: node ../kafka-worker.js billing mail
consumes: {from: orders}
env: {BROKER: "${broker.address}"}
broker: {type: kafka, config: {compression.type: gzip}}
effects:
  done: {log: "billing got *${id}"}
