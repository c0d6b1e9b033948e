# Acks late, under the default visibility of an hour. V291: REFUTED.
name: celery-redis-early-ack-fixed
source: fixed.py:5
build: test -x .venv/bin/python || micromamba create -y -q -p ./.venv --override-channels -c conda-forge python=3.12 celery=5.6.3 redis-py=7.4.0
run: [.venv/bin/python, -m, celery, --app, fixed, worker, --concurrency, "2"]
consumes:
  from: celery
  message: {name: fixed.charge_order, body: '["${id}"]'}
env:
  REDIS_URL: ${broker.url}
  PAYMENTS_URL: ${http.url}
broker: {type: celery}
effects:
  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
