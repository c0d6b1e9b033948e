# Tries a mail without end. V304: CONFIRMED.
name: side-by-side-mails-stubborn
build: npm ci
run: node worker.js stubborn
env: {AMQP_URL: "${broker.url}", SMTP_PORT: "${smtp.port}"}
broker: {type: rabbitmq, topology: {sales: {}}}
consumes: {from: sales}
limits: {horizon: 10s}
effects:
  buyer: {smtp: buyer@example.com}
  seller: {smtp: seller@example.com}
  carrier: {smtp: carrier@example.com}
