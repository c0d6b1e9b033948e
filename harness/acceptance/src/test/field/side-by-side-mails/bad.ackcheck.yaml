# Sends all three again when one fails. V308: CONFIRMED.
name: side-by-side-mails-bad
build: npm ci
run: node worker.js all-again
env: {AMQP_URL: "${broker.url}", SMTP_PORT: "${smtp.port}"}
broker: {type: rabbitmq, topology: {sales: {}}}
consumes: {from: sales}
limits: {horizon: 10s}
effects:
  buyer: {smtp: buyer@example.com}
  seller: {smtp: seller@example.com}
  carrier: {smtp: carrier@example.com}
