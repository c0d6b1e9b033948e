# Takes its dedup key before the token and the charge, so nothing is charged twice. V292: REFUTED.
build: npm ci
run: [node, oauth.js]
env:
  BROKER_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
  REDIS_URL: ${redis.url}
broker: {type: rabbitmq}
redis: {}
consumes:
  from: orders
  message:
    body: '{"id": "${id}", "customer": "${key}"}'
effects:
  charge: {http: POST /charges}
http:
  stubs:
    - {request: POST /oauth/token, body: '{"access_token": "secret"}'}
