# Reports success without waiting for the broker's confirm. V297: CONFIRMED.
name: amqplib-publish-broken
source: publish-broken.js:8
build: npm ci
run: [node, publish-broken.js]
env:
  AMQP_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
  PORT: ${port}
broker: {type: rabbitmq}
trigger:
  http: POST http://127.0.0.1:${port}/orders
  body: '{"orderId": "${id}"}'
effects:
  queued: {publishes: orders}
limits: {outage: 2s}
