# sqs-consumer 8.1.5 emits "stopped" while its handler still runs. shutdown: CONFIRMED.
name: sqs-consumer-early-stop-bad
build: npm ci
run: [node, worker.js, 8.1.5]
env: {QUEUE_URL: "${queue.url}", PAYMENTS_URL: "${http.url}"}
broker: {type: sqs}
consumes: {from: orders}
effects:
  charge: {http: POST /charges}
