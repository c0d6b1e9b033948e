# Answers after the charge. V291: REFUTED.
name: webhook-early-answer-fixed
source: early_answer_fixed.py:8
build: test -x .venv/bin/python || micromamba create -y -q -p ./.venv --override-channels -c conda-forge python=3.12
run: [.venv/bin/python, early_answer_fixed.py]
env:
  PORT: ${port}
  WEBHOOK_SECRET: ${broker.secret}
  PAYMENTS_URL: ${http.url}
broker: {type: webhook, config: {signature: github}}
http: {tls: true}
consumes:
  from: /webhooks/orders
  message:
    body: '{"orderId": "${id}"}'
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
