# What is particular to JetStream. The rest comes from common-advice.yaml in brokers/spi.

- oracle: V291
  rule: >-
    JetStream never redelivers an acked message. AckPolicy none acks on sending, and AckPolicy all acks every earlier
    message too.
  fix: Ack each message only once its effect has returned.
- oracle: V291
  client: java
  fix: Call message.ack() only once the effect has returned.

- oracle: V292
  rule: >-
    JetStream redelivers every message that is not acked within AckWait, and drops a second publish only if it has the
    same Nats-Msg-Id within the duplicate window.

- oracle: V293
  rule: >-
    ${on-failure} A message that is terminated or out of deliveries gets an advisory, and is kept only if the stream's
    retention keeps it.
  fix: >-
    Set max_deliver on the consumer, catch every error in the handler, and answer it with a nak, or a term if no retry
    can help. On a work-queue or interest stream, publish a dead letter first.
- oracle: V293
  client: java
  fix: >-
    Set maxDeliver on the consumer, catch every error in the handler, and answer it with message.nak(), or
    message.term() if no retry can help. On a work-queue or interest stream, publish a dead letter first.

- oracle: V294
  rule: With MaxAckPending above 1, later messages are delivered while a failed one waits for its redelivery.
  fix: Set MaxAckPending to 1, or retry a failed message in place.

- oracle: V295
  rule: What an instance leaves unacked goes to another, and a consumer that is deleted and made again starts over.
  fix: >-
    On SIGTERM, stop fetching, finish and ack the messages in hand, and drain the connection. Never delete the durable
    consumer at start.

- oracle: V296
  rule: ${ack-timeout}
  fix: >-
    Call the in-progress ack (working() in nats.js) on a timer for every message in hand, and fetch no more than can be
    done within AckWait.
- oracle: V296
  client: java
  fix: >-
    Call message.inProgress() on a timer for every message in hand, and fetch no more than can be done within AckWait.

- oracle: V297
  rule: A core publish has no answer. Only the PubAck of a JetStream publish says that a stream has stored the message.
  fix: Wait for the PubAck before you report success.
- oracle: V297
  client: java
  fix: Publish with JetStream.publish(), which waits for the PubAck, before you report success.

- oracle: V298
  rule: >-
    Past a stream's limits the oldest messages are removed, acked or not, unless its discard policy is new. MaxAge
    always removes.
  fix: >-
    Set the discard policy to new, so that a full stream refuses a publish.

- oracle: V299
  rule: >-
    Only MaxAckPending, 1000 by default, and the size of a pull limit what a consumer is sent, and an early ack frees
    its place.
  fix: Ack after the work, keep MaxAckPending bounded, and pull only what there is room for.

- oracle: dead-letter
  rule: >-
    An advisory gives the reason, the deliveries and the sequence. The payload stays only if the stream's retention
    keeps it.
  fix: On a work-queue or interest stream, publish a dead letter before the term.

- oracle: durability
  rule: A stream with memory storage on a single server is lost in a restart.
  fix: Give the stream file storage.

- oracle: resume
  rule: >-
    A durable consumer outlasts a restart, but pull requests do not, and a client gives up after its limit of
    reconnects.
  fix: Set no limit on reconnects, and keep fetching after an error.
- oracle: resume
  client: java
  fix: Set maxReconnects(-1), and keep fetching after an error.

- oracle: shutdown
  rule: JetStream delivers again what is not acked, and an ack that is still in the client's buffer is lost with it.
  fix: On SIGTERM, stop fetching, finish and ack the messages in hand, and drain the connection before you exit.
- oracle: shutdown
  client: java
  fix: On SIGTERM, stop fetching, finish and ack the messages in hand, and wait for connection.drain() before you exit.

- oracle: [V291, V295, shutdown]
  mechanism: AUTO_ACK
  fix: Use a durable consumer with ack_policy explicit, and ack each message once its effect has returned.

- oracle: V298
  mechanism: SUBJECT_LIMIT
  rule: A limit for each subject removes the oldest messages, whatever the stream's discard policy.
  fix: Turn discard_new_per_subject on, so that a full subject refuses a publish.

- oracle: V298
  mechanism: AGE_LIMIT
  fix: Raise MaxAge past the longest outage of the consumer.

- oracle: V297
  mechanism: NO_CONFIRMS
  fix: Publish through JetStream, and wait for the PubAck before you report success.
