# What is particular to Kafka. The rest comes from common-advice.yaml in brokers/spi.

- oracle: V291
  rule: >-
    A committed offset covers every earlier record of its partition, finished or not, and the group resumes after it.
  fix: Commit an offset only once every record before it is finished.
- oracle: V291
  client: kafkajs
  fix: Await the effect inside eachMessage; in eachBatch, call resolveOffset only after it.
- oracle: V291
  client: java
  fix: >-
    Finish every polled record before commitSync() or, with auto-commit, before the next poll(). Or pass commitSync the
    offsets that are done.

- oracle: V292
  rule: >-
    A group resumes from its last committed offset, so all that was handled since comes again. A second publish is a new
    record.
  fix: >-
    Send an idempotency key taken from the record, such as its business id, or store that id under a unique constraint
    in the effect's own transaction.
- oracle: V292
  client: kafkajs
  fix: >-
    Send an idempotency key taken from the message, such as its business id, or store that id under a unique constraint
    in the effect's own transaction.

- oracle: V293
  rule: ${on-failure} A record blocks its partition until the consumer moves past it.
  fix: Catch errors per record, in deserializing too, retry a few times, then publish it to a dead-letter topic and commit.
- oracle: V293
  client: kafkajs
  fix: Catch errors in eachMessage, retry a few times, then producer.send the message to a dead-letter topic and return.
- oracle: V293
  client: java
  fix: >-
    Catch errors per record, in deserializing too, retry a few times, then send it to a dead-letter topic. With Spring:
    ErrorHandlingDeserializer, and a DefaultErrorHandler with a DeadLetterPublishingRecoverer.

- oracle: V294
  rule: A partition keeps its order, but a thread pool or a retry topic does not.
  fix: Handle the records of one key one after another, and retry a failed one in place.

- oracle: V295
  rule: >-
    A partition's next owner starts at the committed offset, whatever its last owner had finished or still has in hand.
  fix: Commit each offset as its work finishes, and wait for the work in hand before a partition is given up.
- oracle: V295
  client: java
  fix: >-
    In onPartitionsRevoked, wait for the work in hand, and then commit only what is finished. Do the same before
    close().

- oracle: V296
  rule: ${ack-timeout}
  fix: Go on polling while the work runs, or raise the poll interval above the slowest batch.
- oracle: V296
  client: kafkajs
  fix: Call the heartbeat() that eachMessage and eachBatch are given, on a timer, for as long as the work runs.
- oracle: V296
  client: java
  fix: >-
    Keep max.poll.records times the slowest record under max.poll.interval.ms, or pause() the partitions and go on
    polling while the work runs.

- oracle: V297
  rule: >-
    A producer buffers what it is sent. A record is stored only once its send has been acknowledged, which with acks=0
    it never is.
  fix: Wait for the delivery report, and check it, before you report success.
- oracle: V297
  client: kafkajs
  fix: Await producer.send, and report success only if it resolves.
- oracle: V297
  client: java
  fix: Wait for the Future of send() before you report success.

- oracle: V298
  rule: Retention deletes whole segments by age or size, whether or not a group has read them.
  fix: Raise retention.ms and retention.bytes past the longest outage of the consumer, and alert on its lag.

- oracle: V299
  rule: A consumer is sent as much as it polls for. Only it can slow that down.
  fix: Finish each poll before the next, or pause() the partitions while a bounded pool is full.
- oracle: V299
  client: kafkajs
  fix: Await the work in eachMessage or eachBatch, or call consumer.pause() while a bounded pool is full.

- oracle: dead-letter
  rule: >-
    Kafka has no dead letters of its own. Spring's have the exception in kafka_dlt-exception-* headers, and no attempt
    count unless one is added.
  fix: With Spring, call setDeliveryAttemptHeader(true) on the container's properties.

- oracle: resume
  rule: >-
    A group keeps its offsets through a restart, but each member must connect, find its coordinator and fetch again by
    itself.
  fix: Keep the poll loop running through errors.
- oracle: resume
  client: kafkajs
  fix: >-
    KafkaJS does not restart after every crash: on consumer.events.CRASH with restart false, connect and run again.

- oracle: shutdown
  rule: The next owner of a partition starts at the committed offset, whatever the last one had finished.
  fix: On SIGTERM, stop polling, finish the records in hand, commit only those, and close the consumer.
- oracle: shutdown
  client: kafkajs
  fix: >-
    On SIGTERM, await consumer.disconnect() before you exit; it waits for the handler, and with autoCommit it commits.
    commitOffsets does nothing once a disconnect has begun.
- oracle: shutdown
  client: java
  fix: >-
    In a shutdown hook, call wakeup() and join the poll thread, which finishes its records, commits only those, and
    calls close().

- oracle: [V291, V295]
  mechanism: SKIPPED_AFTER_REFUSAL
  rule: A commit can be refused during a rebalance. A consumer that keeps its partition then reads on from its position, not from its last commit.
  fix: >-
    Seek back to the record that failed whether or not the commit before it succeeds. Spring for Apache Kafka does so
    from 3.1.3.

- oracle: [V295, shutdown]
  mechanism: LEFT_UNACKED
  rule: A commit covers only the partitions that it names, and one poll can hold records of several.
  fix: Commit the last finished offset of every partition in the batch.

- oracle: V297
  mechanism: NO_CONFIRMS
  fix: Set acks=all, and wait for the delivery report before you report success.

- oracle: V297
  mechanism: NO_CONFIRMS
  client: kafkajs
  fix: Await producer.send, with acks left at -1, before you report success.

- oracle: V297
  mechanism: NO_CONFIRMS
  client: java
  fix: Set acks=all, and wait for the Future of send() before you report success.
