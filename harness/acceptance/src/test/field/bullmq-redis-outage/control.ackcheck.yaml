# BullMQ 6.3.3 reads again after the outage. resume: REFUTED.
name: bullmq-redis-outage-control
build: npm ci --ignore-scripts
run: [node, worker.js, bullmq]
env: {REDIS_HOST: "${broker.host}", REDIS_PORT: "${broker.port}"}
broker: {type: bullmq}
consumes: {from: orders}
effects:
  done: {log: "Processed ${id}"}
