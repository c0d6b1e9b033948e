# Leaves jobs active at a clean stop, and they run later. shutdown: REFUTED.
name: bullmq-stalled-at-close-leaves
build: npm ci
run: [node, worker.js, bullmq-old]
env: {REDIS_PORT: "${broker.port}", HTTP_URL: "${http.url}"}
broker: {type: bullmq}
consumes:
  from: reports
effects:
  export: {http: POST /exports}
