# Tries it three times, and a refused one once. V304: REFUTED.
name: side-by-side-mails-capped
build: npm ci
run: node worker.js each
env: {AMQP_URL: "${broker.url}", SMTP_PORT: "${smtp.port}"}
broker: {type: rabbitmq, topology: {sales: {}}}
consumes: {from: sales}
limits: {horizon: 10s}
effects:
  buyer: {smtp: buyer@example.com}
  seller: {smtp: seller@example.com}
  carrier: {smtp: carrier@example.com}
