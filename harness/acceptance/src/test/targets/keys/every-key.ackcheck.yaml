# Uses files, setup, ready, stubs, a binding, headers and encode. V292: REFUTED.
build: npm ci --prefix ..
run: test -f ${scratch}/migrated && node ../worker.js no-declare health look-up base64 stop-at-end-of-input
setup: touch ${scratch}/migrated
ready: {http: /health}
files:
  settings: '{"AMQP_URL": "${broker.url}", "HTTP_URL": "${http.url}"}'
env: {SETTINGS: "${files.settings}", PORT: "${port}"}
broker:
  type: rabbitmq
  topology:
    orders: {type: quorum, bindings: [{exchange: shop, key: "order.*"}]}
consumes:
  from: orders
  via: {exchange: shop, routing-key: order.created}
  message:
    id-format: uuid
    body: '{"id": "${id}", "customer": "${key}"}'
    headers: {content-type: text/order}
    encode: base64
http:
  stubs:
    - {request: GET /customers/*, body: '{"tier": "gold"}'}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
