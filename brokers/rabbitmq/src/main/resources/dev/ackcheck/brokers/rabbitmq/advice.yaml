# What is particular to RabbitMQ. The rest comes from common-advice.yaml in brokers/spi.

- oracle: V291
  rule: >-
    RabbitMQ forgets a message once it is acked. Auto-ack does that on sending, and a multiple ack for every earlier
    delivery of the channel.
  fix: Ack each message alone, and only once its effect has returned.
- oracle: V291
  client: amqplib
  fix: >-
    Await the effect, and only then call channel.ack(message) without allUpTo.
- oracle: V291
  client: Java
  fix: Call basicAck(tag, false) only once the effect has returned.

- oracle: V292
  rule: RabbitMQ requeues every unacked message when its connection closes, and does not drop a second publish.
  fix: >-
    Send an idempotency key taken from the message, such as its business id or message-id, or record that id under a
    unique constraint in the effect's own transaction.
- oracle: V292
  client: amqplib
  fix: >-
    Send an idempotency key taken from the message, such as its business id or message.properties.messageId, or record
    that id under a unique constraint in the effect's own transaction.
- oracle: V292
  client: Java
  fix: >-
    Send an idempotency key taken from the message, such as its business id or properties.getMessageId(), or record that
    id under a unique constraint in the effect's own transaction.

- oracle: V293
  rule: ${on-failure} What is given up or rejected is dropped unless the queue has a dead-letter exchange.
  fix: >-
    Declare a quorum queue with x-dead-letter-exchange, catch every error, in parsing too, and answer it with
    basic.reject for that message alone.
- oracle: V293
  client: amqplib
  fix: >-
    Declare a quorum queue with x-dead-letter-exchange, catch every error, in parsing too, and answer it with
    channel.reject(message, retryable).
- oracle: V293
  client: Java
  fix: >-
    Declare a quorum queue with x-dead-letter-exchange, catch every error, in parsing too, and answer it with
    basicReject(tag, retryable).

- oracle: V294
  rule: >-
    A queue delivers in order, but prefetched messages run on while a failed one is requeued or waits in a retry queue.
  fix: Use one consumer with a prefetch of 1, and retry a failed message in place.

- oracle: V295
  rule: A channel that closes hands all that it has not acked to the other consumers, even while its handlers still run.
  fix: On SIGTERM, cancel the consumer, wait for the handlers and their acks, and then close the channel.

- oracle: V296
  rule: ${ack-timeout}
  fix: >-
    No heartbeat extends this timeout. Keep the prefetch times the slowest message under it, with basic.qos, or raise
    x-consumer-timeout.
- oracle: V296
  client: amqplib
  fix: >-
    No heartbeat extends this timeout. Keep the prefetch times the slowest message under it, with channel.prefetch, or
    raise x-consumer-timeout.
- oracle: V296
  client: Java
  fix: >-
    No heartbeat extends this timeout. Keep the prefetch times the slowest message under it, with basicQos, or raise
    x-consumer-timeout.

- oracle: V297
  rule: basic.publish has no answer. Only a publisher confirm says that the broker has taken a message.
  fix: Wait for the confirm, and check it, before you report success.
- oracle: V297
  client: amqplib
  fix: Await the confirm, as by waitForConfirms(), before you report success.
- oracle: V297
  client: Java
  fix: Call waitForConfirmsOrDie() before you report success.

- oracle: V298
  rule: >-
    Past x-max-length the oldest message is dropped, and past a TTL any, unless the queue dead-letters it or rejects the
    publish.
  fix: >-
    Give the queue an x-dead-letter-exchange with a queue bound to it; or set x-overflow to reject-publish, and check
    each publisher confirm.

- oracle: V299
  rule: With no prefetch limit, or with auto-ack, RabbitMQ sends a consumer everything that the queue holds.
  fix: Ack after the work, and set a limit with basic.qos.
- oracle: V299
  client: amqplib
  fix: Ack after the work, and set a limit with channel.prefetch(n).
- oracle: V299
  client: Java
  fix: Ack after the work, and set a limit with basicQos(n).

- oracle: dead-letter
  rule: >-
    A dead-letter exchange adds x-death, with the reason and a count. A message that the target publishes itself has
    only what it adds.
  fix: Reject without requeue into an x-dead-letter-exchange.

- oracle: durability
  rule: Only a persistent message in a durable queue, or any in a quorum queue, outlasts a restart.
  fix: Declare the queue durable, and publish with delivery mode 2.
- oracle: durability
  client: amqplib
  fix: >-
    Declare the queue durable, and publish with {persistent: true}.
- oracle: durability
  client: Java
  fix: Declare the queue durable, and publish with MessageProperties.PERSISTENT_BASIC.

- oracle: resume
  rule: A consumer ends with its connection. The client must connect, open a channel and consume again.
  fix: When the connection closes, connect and consume again.
- oracle: resume
  client: amqplib
  fix: On the connection's close event, connect and consume again.
- oracle: resume
  client: Java
  fix: Leave setAutomaticRecoveryEnabled and setTopologyRecoveryEnabled on.

- oracle: shutdown
  rule: Closing a channel requeues all that it has not acked, and nothing that it has.
  fix: >-
    On SIGTERM, call basic.cancel, wait for the handlers, ack only what they finished, and then close the channel and
    the connection.
- oracle: shutdown
  client: amqplib
  fix: >-
    On SIGTERM, call channel.cancel, wait for the handlers, ack only what they finished, and then close the channel and
    the connection.
- oracle: shutdown
  client: Java
  fix: >-
    On SIGTERM, call basicCancel, wait for the handlers, ack only what they finished, and then close the channel and the
    connection.

- oracle: [V291, V295, shutdown]
  mechanism: AUTO_ACK
  fix: Turn auto-ack off, and ack each message alone once its effect has returned.

- oracle: [V291, V295, shutdown]
  mechanism: AUTO_ACK
  client: amqplib
  fix: >-
    Consume with {noAck: false}, await the effect, then call channel.ack(message).

- oracle: [V291, V295, shutdown]
  mechanism: AUTO_ACK
  client: Java
  fix: Call basicConsume with autoAck false, and basicAck(tag, false) once the effect has returned.

- oracle: V297
  mechanism: NO_CONFIRMS
  fix: Turn publisher confirms on, and wait for the confirm before you report success.

- oracle: V297
  mechanism: NO_CONFIRMS
  client: amqplib
  fix: Publish on createConfirmChannel(), and await waitForConfirms() before you report success.

- oracle: V297
  mechanism: NO_CONFIRMS
  client: Java
  fix: Call confirmSelect(), and waitForConfirmsOrDie() before you report success.

- oracle: V291
  client: py-amqp
  fix: Ack only once the effect has returned. In Celery, set acks_late and reject_on_worker_lost, and make the task idempotent.
