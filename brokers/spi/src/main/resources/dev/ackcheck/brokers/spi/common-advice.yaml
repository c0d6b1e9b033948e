# What holds on every broker, and on none. A broker's advice.yaml overrides it; docs/development.md has the format.

- oracle: V291
  rule: A broker does not deliver an acked message again.
  fix: Ack each message only once its effect has returned.

- oracle: V292
  rule: A message that is not acked is delivered again, and a second publish is a new message.
  fix: >-
    Send an idempotency key taken from the message, such as its business id, or record that id under a unique constraint
    in the effect's own transaction.

- oracle: V293
  rule: A message that always fails comes back until something gives up on it.
  fix: Catch errors per message, retry a few times, and then dead-letter it.

- oracle: V294
  rule: Later messages overtake one that waits for its retry.
  fix: Handle the messages of one key one after another, and retry a failed one in place.
  also: Or make the write skip a version that is older than the one it has.

- oracle: V295
  rule: What an instance leaves unacked goes to another, finished or not.
  fix: Finish and ack the work in hand before you give it up.
  also: An idempotency key makes the move harmless.

- oracle: V296
  rule: A message whose lease runs out goes to another consumer, while the first may still be at work.
  fix: Renew the lease for as long as the work runs.
  also: Or give the call a timeout below the lease. An idempotency key makes an expiry harmless.

- oracle: V297
  rule: A message is stored only once the broker has confirmed it.
  fix: Wait for the broker's confirm before you report success.
  also: Report a timeout as unknown (504), not as a refusal; or write the message to an outbox first.

- oracle: V298
  rule: A queue at its limit drops messages or refuses them.
  fix: Have the queue refuse or dead-letter what does not fit, and check each publish.

- oracle: V299
  rule: A consumer is sent as much as it asks for.
  fix: Ack after the work, and take only what there is room for.

- oracle: V300
  rule: No transaction spans the database and the broker, so a fault can come between a commit and a publish.
  fix: Write the event to an outbox table in the row's own transaction, and let a relay publish it.

- oracle: V301
  rule: A relay's send and its mark are two steps, and sequence numbers are drawn in another order than they commit.
  fix: >-
    Store the event's id with its row, select the rows that are not marked, mark each only after the broker's confirm,
    and let one relay at a time have an aggregate.

- oracle: V302
  rule: >-
    Debezium sends a change at least once, sends every row again in a snapshot, and follows a delete with a record that
    has no value.
  fix: Upsert the row's image by its key, delete on a delete event, and skip a record with no value.
  also: Know an outbox's event by its id.

- oracle: V303
  rule: >-
    A message comes again until it is acked, and an inbox guards only what commits with its key, for as long as it keeps
    that key.
  fix: >-
    Insert the key under a unique constraint in the effect's own transaction, and keep it for as long as the message can
    come again.

- oracle: V304
  rule: A request that was refused as wrong is refused again, and a service that is down can stay down.
  fix: Retry only passing errors, such as 408, 429, 5xx and broken connections, a few times. Then return the error, or dead-letter the message.

- oracle: V305
  rule: Callers that fail together and wait alike come back together, to a service that has yet to recover.
  fix: Wait a random time up to a limit that doubles with each attempt, and never less than Retry-After.

- oracle: V306
  rule: Each layer that retries multiplies the calls of the layers below it.
  fix: Retry in one layer, and give the others one attempt.

- oracle: V307
  rule: A caller that gets no answer cannot know whether its call applied.
  fix: Derive an idempotency key from the message, and send the same one with every attempt.

- oracle: V308
  rule: A retry runs the handler from its start, with whatever had already applied.
  fix: Give each effect an idempotency key, or retry only the step that failed, or put the steps in one transaction.

- oracle: V309
  rule: Once a deadline has passed, nobody waits for the result, and the work only adds load.
  fix: >-
    Before each call, work out what is left of the budget. Use that as its timeout, pass it on, and make no call when
    nothing is left.

- oracle: dead-letter
  rule: A dead letter holds only what its sender put in it.
  fix: Use the broker's own dead-letter route, if it has one.
  also: >-
    A dead letter of your own needs the whole message, the error and the attempt count. Give each effect an idempotency
    key, and note a message as seen only once it has succeeded.

- oracle: durability
  rule: Only what a broker has written to disk outlasts a restart.
  fix: Make the queue and its messages persistent.

- oracle: resume
  rule: A consumer gets messages after an outage only if it connects and asks again.
  fix: Reconnect without limit, and subscribe again.
  also: Or exit on the error, for a supervisor to restart the process.

- oracle: schema
  rule: The broker passes a body on as it is, so a producer can add a field before its consumers know of it.
  fix: >-
    Ignore unknown fields: with Jackson, turn FAIL_ON_UNKNOWN_PROPERTIES off; in a schema, allow additional properties.

- oracle: shutdown
  rule: What is not acked at exit is delivered again, and what is acked never is.
  fix: On SIGTERM, stop taking messages, and finish and ack those in hand before you exit.

# By mechanism. No fix may trade a duplicate for a loss, or the reverse.

- oracle: [V291, V292, V293, V295, V303, V308, shutdown]
  mechanism: MARKED_BEFORE_EFFECT
  rule: >-
    The broker delivered the message again, and the target acked it without the work: its guard against
    repeats had been taken before the effect.
  fix: >-
    Mark a message as done only in the effect's own transaction. For a call, mark it afterwards, and send an idempotency
    key taken from the message, so that the repeat after a crash is harmless.

- oracle: [V292, V303]
  mechanism: RECORDED_AFTER_EFFECT
  rule: >-
    A crash can come after an effect has applied and before anything records that, and the message is then delivered
    again.
  fix: >-
    Send an idempotency key taken from the message alone, such as its business id, or record that id under a unique
    constraint in the effect's own transaction. A checkpoint after the effect leaves this gap open, and one before it
    loses the effect instead.

- oracle: [V292, V303]
  mechanism: KEY_EXPIRED
  rule: >-
    A message can come again long after it was handled. By then a dedup key may have expired, or a key made from the
    time may have changed.
  fix: >-
    Make the idempotency key from the message alone, with no time in it, and keep a record of finished messages for as
    long as one can come again.

- oracle: [V292, V303]
  mechanism: CONCURRENT_COPIES
  rule: Two copies of a message can be at work at once, and each passes a check before the other's effect has applied.
  fix: >-
    Send an idempotency key taken from the message, or record its id under a unique constraint in the effect's own
    transaction. A copy that cannot get a lock must be requeued: it may neither go ahead nor be acked.

- oracle: [V291, V295, shutdown]
  mechanism: ACKED_ON_FAILURE
  rule: The call failed, and the target acked its message all the same.
  fix: Ack only what has succeeded, also while the process stops. Leave a message whose call failed unacked, or return it.

- oracle: [V297, V299]
  mechanism: SECOND_CONNECTION
  rule: What a client sets on a connection or a channel, such as a prefetch limit or confirms, ends with it.
  fix: Set up each new connection with the code that set up the first, before it is used.

- oracle: V299
  mechanism: NOT_DUE
  rule: A message that waits in the target for its time counts against no limit on work.
  fix: Limit how many messages the target holds for later, or let the broker delay them. In Celery 5.6, that is worker_eta_task_limit.

- oracle: V302
  mechanism: PLACEHOLDER_STORED
  rule: Postgres logs no large value that an update left alone, so Debezium sends a placeholder for it.
  fix: Keep the old value of a column that comes as the placeholder, or give the table REPLICA IDENTITY FULL.

- oracle: V291
  mechanism: NEVER_SWEPT
  rule: A broker does not deliver an acked message again, and nothing took up the copy that the target had stored.
  fix: Ack only once the effect has returned; or, if that copy is the hand-off, sweep its store at each start and then regularly.
