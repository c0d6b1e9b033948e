# Answers 504 when a send has had no answer for 12 s. V297: REFUTED.
build: npm ci
run: [node, sqs.js, api, unknown]
env:
  QUEUE_URL: ${queue.url}
  PORT: ${port}
broker: {type: sqs}
trigger:
  http: POST http://127.0.0.1:${port}/orders
  body: '{"id": "${id}", "customer": "${key}"}'
effects:
  placed: {publishes: orders}
