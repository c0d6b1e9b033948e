# Triggers a path that the target does not serve. V297: INCONCLUSIVE (trigger-failed).
build: npm ci --prefix ..
run: [node, ../shop.js]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", PORT: "${port}"}
broker: {type: rabbitmq}
trigger: {http: "POST http://localhost:${port}/order"}
effects: {queued: {publishes: orders}}
