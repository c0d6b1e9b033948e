# What is particular to Celery on Redis. The rest comes from common-advice.yaml in brokers/spi.

- oracle: V291
  rule: Unless acks_late is set, Celery acks a task just before it runs it.
  fix: Set acks_late and reject_on_worker_lost on the task, make it idempotent, and finish its work before it returns.

- oracle: V292
  rule: A task that was not acked comes back after the visibility timeout, and a second delay() is a new task.
  fix: >-
    Send an idempotency key taken from the task's arguments, or record that id under a unique constraint in the effect's
    own transaction.

- oracle: V293
  rule: ${on-failure}
  fix: Retry a few times, and then send the task's arguments and its error to a queue that no worker reads.

- oracle: V296
  rule: ${ack-timeout}
  fix: Set visibility_timeout above the longest task and the longest countdown, and make the task idempotent.

- oracle: [V295, shutdown]
  rule: A cold shutdown ends the tasks in hand, and a warm one waits for them.
  fix: Let SIGTERM reach the worker as it is, leave REMAP_SIGTERM unset, and give it a grace period above the longest task.

- oracle: V299
  rule: A worker takes worker_prefetch_multiplier tasks for each process, or with 0, all. One with an ETA does not count.
  fix: Keep worker_prefetch_multiplier above 0. From Celery 5.6, worker_eta_task_limit bounds those that are not yet due.
