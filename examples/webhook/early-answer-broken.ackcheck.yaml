# Answers 204 before it charges. V291: CONFIRMED.
name: webhook-early-answer-broken
source: early_answer_broken.py:8
build: test -x .venv/bin/python || micromamba create -y -q -p ./.venv --override-channels -c conda-forge python=3.12
run: [.venv/bin/python, early_answer_broken.py]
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
