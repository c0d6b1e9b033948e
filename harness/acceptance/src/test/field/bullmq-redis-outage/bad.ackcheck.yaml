# BullMQ 6.1.0 cancels its own reconnect when an outage outlasts its blocking read. resume: CONFIRMED.
name: bullmq-redis-outage-bad
build: npm ci --ignore-scripts
run: [node, worker.js, bullmq-6.1.0]
env: {REDIS_HOST: "${broker.host}", REDIS_PORT: "${broker.port}"}
broker: {type: bullmq}
consumes: {from: orders}
effects:
  done: {log: "Processed ${id}"}
