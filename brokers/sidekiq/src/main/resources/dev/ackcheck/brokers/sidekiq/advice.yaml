# What is particular to Sidekiq. The rest comes from common-advice.yaml in brokers/spi.

- oracle: [V291, V303]
  rule: Sidekiq has no ack. BRPOP removes a job before it runs, so a kill loses the job in hand, and this confirms by design.
  fix: >-
    No change to the job prevents it. Use a fetch that keeps a copy, as Sidekiq Pro's super_fetch does; or record the
    work in the database and enqueue again what stays undone; or accept the loss in the target file.

- oracle: V292
  rule: A job runs again after an error, and after a stop that outlasts its timeout. A second perform_async is a new job.
  fix: >-
    Send an idempotency key taken from the job's arguments, or record that id under a unique constraint in the effect's
    own transaction.

- oracle: V293
  rule: ${on-failure}
  fix: Let perform raise, and leave dead on. Use retry 0, and not retry false, for a job that must not be tried again.

- oracle: V294
  rule: A job that is retried goes behind the jobs that wait, and threads run jobs side by side.
  fix: Give the queue one thread and retry inside perform, or make each write conditional on its version.

- oracle: V304
  rule: ${on-failure}
  fix: Set retry to a small number in sidekiq_options, and send a job whose error no retry can mend straight to the dead set.

- oracle: [V295, shutdown]
  rule: On SIGTERM, Sidekiq waits for its timeout, 25 s by default, and only then pushes the unfinished jobs back.
  fix: Set -t below the grace period, and let the process end by itself.
