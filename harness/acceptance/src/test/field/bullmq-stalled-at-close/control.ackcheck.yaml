# Leaves none. shutdown: REFUTED.
name: bullmq-stalled-at-close-control
build: npm ci
run: [node, worker.js, bullmq]
env: {REDIS_PORT: "${broker.port}", HTTP_URL: "${http.url}"}
broker: {type: bullmq}
consumes:
  from: reports
effects:
  export: {http: POST /exports}
