# sqs-consumer 8.2.0 can emit "stopped" once the poll is complete. shutdown: REFUTED.
name: sqs-consumer-early-stop-control
build: npm ci
run: [node, worker.js, 8.2.0]
env: {QUEUE_URL: "${queue.url}", PAYMENTS_URL: "${http.url}"}
broker: {type: sqs}
consumes: {from: orders}
effects:
  charge: {http: POST /charges}
