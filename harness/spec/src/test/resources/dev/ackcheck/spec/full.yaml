version: 1
name: orders-worker
sources: [worker.js, "src/orders/**"]
source: worker.js:14
critical: true
build: npm ci
setup: npm run migrate -- ${scratch}
run: [node, worker.js, "${files.settings}"]
ready: {log: listening}
env:
  AMQP_URL: ${broker.url}
  PORT: 080
files:
  settings: |
    address=${broker.address}
    literal=$${HOME}
broker:
  type: rabbitmq
  version: 4.10
  listen: 5672
  config: {heartbeat: 5}
  topology:
    orders:
      type: quorum
      arguments: {x-max-length: 100, x-overflow: reject-publish}
      bindings:
        - {exchange: shop, key: "order.*"}
    orders.dlq:
consumes:
  from: orders
  group: billing
  via: {exchange: shop, routing-key: order.created}
  dead-letter: orders.dlq
  retry: [orders.retry]
  ordered: true
  identity: broker
  message:
    id-format: uuid
    body: '{"orderId": "${id}", "version": ${seq}}'
    encode: ./to-avro.sh
    key: customer-${key}
    id: null
    headers: {content-type: application/json}
  poison: ['{"type": "unknown", "orderId": "${id}"}']
http:
  listen: 8080
  stubs:
    - request: GET /customers/*
      status: 404
      body: '{"tier": "gold"}'
      headers: {X-Customer: "${key}"}
effects:
  charge:
    http: POST /charges
    idempotency-key: Idempotency-Key
    respond: {status: 201, body: '{"id": "${id}"}'}
    expect: 2
  done: {log: "Processed ${id}"}
limits: {attempts: 3, calls: 4, horizon: 2m, drain: 1.5s, settle: 500ms, grace: 2m, memory: 1GB, trial: 1h, start: 20s}
accept:
  - {oracle: V291, effect: done, symptom: loss, reason: Page views are at-most-once.}
