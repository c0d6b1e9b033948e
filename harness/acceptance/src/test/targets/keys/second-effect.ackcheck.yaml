# Acks between its two effects. V291: CONFIRMED.
build: npm ci --prefix ..
run: node ../worker.js mail-after-ack
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
broker: {type: rabbitmq}
consumes: {from: orders}
critical: true
ready: {log: listening}
effects:
  charge: {http: POST /charges}
  mail: {http: POST /mails}
