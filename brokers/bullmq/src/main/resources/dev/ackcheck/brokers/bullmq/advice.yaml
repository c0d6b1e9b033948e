# What is particular to BullMQ. The rest comes from common-advice.yaml in brokers/spi.

- oracle: V291
  rule: >-
    A job is completed as soon as its processor returns, and never runs again. Only a worker's stalled check frees a job
    that a dead worker left active.
  fix: Await every effect before the processor returns, and leave skipStalledCheck off.

- oracle: V292
  rule: >-
    A job whose worker died before completing it stalls and runs again, and a second add() is a new job unless its jobId
    is still stored.
  fix: >-
    Send an idempotency key taken from job.data, such as its business id, or record that id under a unique constraint in
    the effect's own transaction.

- oracle: V293
  rule: ${on-failure} A processor that returns has completed its job.
  fix: >-
    Let the processor throw, with a few attempts and a backoff, or an UnrecoverableError for bad data. Keep failed jobs:
    do not set removeOnFail to true.

- oracle: V294
  rule: A job that is retried goes behind the jobs that wait, and a concurrency above 1 runs them side by side.
  fix: Use one worker with a concurrency of 1, and retry inside the processor.

- oracle: V295
  rule: A job that is active when its worker exits stalls, and another worker runs it again.
  fix: On SIGTERM, await worker.close(), which waits for the active jobs.

- oracle: V296
  rule: ${ack-timeout}
  fix: >-
    Leave lock renewal on and the event loop free: move CPU-bound work to a worker thread or a sandboxed processor, or
    raise lockDuration past it.

- oracle: V297
  rule: A job is stored only once add() has resolved. While Redis is away, the client keeps the command in memory.
  fix: Await queue.add() before you report success.

- oracle: V298
  rule: With an eviction policy, Redis removes the keys of waiting jobs once it reaches maxmemory.
  fix: Set maxmemory-policy to noeviction, and handle the error of add().

- oracle: V299
  rule: A worker takes jobs up to its concurrency, and another each time that its processor returns.
  fix: Await the work in the processor, and keep concurrency bounded.

- oracle: dead-letter
  rule: A failed job keeps its data, its failedReason and its attemptsMade, unless removeOnFail removes it.
  fix: Let the processor throw, and keep failed jobs.

- oracle: durability
  rule: With no save point and no append-only file, Redis keeps no job over a restart.
  fix: Set appendonly yes on Redis.

- oracle: resume
  rule: A worker takes jobs again only if its client reconnects, which the client's retryStrategy decides.
  fix: >-
    Give the worker's connection maxRetriesPerRequest: null and a retryStrategy that never gives up, and listen for the worker's error event. With those in place it is the library's own reconnect that fails, so change its release.

- oracle: shutdown
  rule: A job that is active when its worker exits stalls and runs again, and one that was completed never does.
  fix: On SIGTERM, await worker.close(), which waits for the active jobs, before you exit.

- oracle: [V291, V295, shutdown]
  mechanism: DISCARDED
  rule: A job that stalls more than maxStalledCount times is failed, and removeOnFail then deletes it.
  fix: Keep maxStalledCount at 1 or more, and keep failed jobs.
