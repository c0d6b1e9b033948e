# What is particular to SQS. The rest comes from common-advice.yaml in brokers/spi.

- oracle: V291
  rule: SQS never delivers a deleted message again. One that is not deleted comes back after its visibility timeout.
  fix: Delete each message only once its effect has returned.
- oracle: V291
  client: [aws-sdk-js, aws-sdk-nodejs]
  fix: >-
    Delete each message only once its effect has returned. With sqs-consumer, await the effect in handleMessage before
    you return the message.

- oracle: V292
  rule: >-
    SQS delivers again every message that is not deleted within its visibility timeout. Only a FIFO queue drops a second
    send, and only with the same deduplication id within 5 minutes.
  fix: >-
    Send an idempotency key taken from the message's body, such as its business id, or record that id under a unique
    constraint in the effect's own transaction. A second send has a new MessageId.

- oracle: V293
  rule: ${on-failure} On a FIFO queue, the rest of its group waits behind it.
  fix: >-
    Give the queue a redrive policy (max-receives and dead-letter in broker.topology), catch errors per message, and
    delete only the messages that succeeded.
- oracle: V293
  client: [aws-sdk-js, aws-sdk-nodejs]
  fix: >-
    Give the queue a redrive policy (max-receives and dead-letter in broker.topology), catch errors per message, and
    delete only the messages that succeeded. With sqs-consumer, throw from handleMessage, or return only those from
    handleMessageBatch.

- oracle: V294
  rule: >-
    Only a FIFO queue keeps order, within a message group, and not within a batch that the consumer goes on with after a
    failure.
  fix: Use a FIFO queue with the key as its group, and leave the rest of a batch undeleted once one message fails.

- oracle: V295
  rule: A message that an instance does not delete goes to another after its visibility timeout.
  fix: On SIGTERM, stop polling, wait for the handlers, and send every pending delete.

- oracle: V296
  rule: ${ack-timeout}
  fix: Call changeMessageVisibility on a timer for every message in hand, not only the one at work.
- oracle: V296
  client: [aws-sdk-js, aws-sdk-nodejs]
  fix: >-
    With sqs-consumer, set heartbeatInterval below visibilityTimeout; otherwise call ChangeMessageVisibility on a timer
    for every message in hand, not only the one at work.

- oracle: V297
  rule: A message is stored only once SendMessage has answered, and in a batch only if its own entry succeeded.
  fix: Wait for the answer to sendMessage, and check a batch's failed entries, before you report success.
- oracle: V297
  client: [aws-sdk-js, aws-sdk-nodejs]
  fix: >-
    Wait for the answer to client.send(new SendMessageCommand(...)), and check a batch's failed entries, before you
    report success.

- oracle: V299
  rule: A consumer gets up to 10 messages each time that it asks. Only it can slow that down.
  fix: Await the handlers before the next receive, or receive only while a bounded pool has room.

- oracle: dead-letter
  rule: >-
    A redrive moves the message as it is. Its reason is the source's maxReceiveCount, and its count the
    ApproximateReceiveCount.
  fix: Leave a failing message to the queue's redrive policy.

- oracle: resume
  rule: >-
    SQS has no subscription: a consumer gets messages only for as long as it goes on calling ReceiveMessage.
  fix: Catch errors around each receive, wait a moment, and poll again.

- oracle: shutdown
  rule: A message that is not deleted comes back after its visibility timeout, and one that is deleted never does.
  fix: On SIGTERM, stop polling, wait for the handlers, and send every pending delete before you exit.
- oracle: shutdown
  client: [aws-sdk-js, aws-sdk-nodejs]
  fix: >-
    On SIGTERM, stop polling, wait for the handlers, and send every pending delete before you exit. With sqs-consumer,
    set pollingCompleteWaitTimeMs, call stop(), and exit on the stopped event.
