# Acks each task before it runs. V291: CONFIRMED.
name: celery-redis-early-ack-broken
source: broken.py:5
build: test -x .venv/bin/python || micromamba create -y -q -p ./.venv --override-channels -c conda-forge python=3.12 celery=5.6.3 redis-py=7.4.0
run: [.venv/bin/python, -m, celery, --app, broken, worker, --concurrency, "2"]
consumes:
  from: celery
  message: {name: broken.charge_order, body: '["${id}"]'}
env:
  REDIS_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: celery}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
