# Holds fifty. V299: REFUTED.
name: celery-due-later-control
build: test -x .venv/bin/celery || micromamba create -y -q -p ./.venv --override-channels -c conda-forge python=3.11 celery=5.6.3
run: .venv/bin/python -m celery -A reminders worker -c 1 --without-mingle --without-gossip
env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}", MOST_WAITING: 50}
broker: {type: rabbitmq}
consumes:
  from: reminders
  message:
    body: '[["${id}"], {}, {}]'
    headers: {content-type: application/json, content-encoding: utf-8, task: remind, id: "${id}", eta: "${due.iso}"}
effects:
  reminder: {http: POST /reminders}
limits: {horizon: 10s, memory: 200MB}
