# Posts a different body each time, to a service that overwrites. V292: REFUTED.
build: npm ci --prefix ..
run: [node, ../subtle.js, key-in-body]
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", INBOX: "${scratch}"}
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges, upsert: true}
