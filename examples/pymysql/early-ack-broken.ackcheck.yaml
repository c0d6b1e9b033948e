# Acks before it commits. V291: CONFIRMED.
name: pymysql-early-ack-broken
source: early_ack_broken.py:21
build: test -x .venv/bin/python || micromamba create -y -q -p ./.venv --override-channels -c conda-forge python=3.12 pika=1.3.1 pymysql=1.2.0
run: [.venv/bin/python, early_ack_broken.py]
env:
  AMQP_URL: ${broker.url}
  DB_HOST: ${mysql.host}
  DB_PORT: ${mysql.port}
  DB_USER: ${mysql.user}
  DB_PASSWORD: ${mysql.password}
broker: {type: rabbitmq}
mysql: {schema: schema.sql}
consumes:
  from: orders
  message:
    body: '{"orderId": "${id}"}'
effects:
  ledger: {sql: "select count(*) from ledger where order_id = :id"}
