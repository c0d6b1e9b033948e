# The stalled check deletes what a stop left active. shutdown: CONFIRMED.
name: bullmq-stalled-at-close-bad
build: npm ci
run: [node, worker.js, bullmq-old, tidy]
env: {REDIS_PORT: "${broker.port}", HTTP_URL: "${http.url}"}
broker: {type: bullmq}
consumes:
  from: reports
  message: {options: {removeOnFail: true}}
effects:
  export: {http: POST /exports}
