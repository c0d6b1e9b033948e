# Names a queue that the target does not publish to. V297: INCONCLUSIVE (effect-not-matched).
build: npm ci --prefix ..
run: [node, ../shop.js]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", PORT: "${port}"}
broker: {type: rabbitmq}
trigger: {http: "POST http://localhost:${port}/orders"}
effects: {queued: {publishes: order}}
limits: {drain: 3s}
