# What is particular to Redis Streams. The rest comes from common-advice.yaml in brokers/spi.

- oracle: V291
  rule: >-
    Redis never redelivers by itself. An unacked entry stays pending until a consumer claims it or its owner reads it
    again, and an entry that was acked, or read with NOACK, is not pending.
  fix: >-
    Send XACK only once the effect has returned.

- oracle: V292
  rule: An entry whose XACK was lost stays pending and is claimed again, and a second XADD is a new entry with a new id.
  fix: >-
    Send an idempotency key taken from the entry's fields, such as its business id, or record that id under a unique
    constraint in the effect's own transaction.

- oracle: V293
  rule: ${on-failure} An entry is retried for as long as it is claimed, and the group forgets it once it is acked.
  fix: >-
    Catch every error in the handler. After a few attempts, which XPENDING counts, XADD the entry to a dead-letter
    stream and XACK it in one MULTI.

- oracle: V294
  rule: New entries are read in order, but a failed one comes again only when it is claimed.
  fix: Read with one consumer, and retry a failed entry before the next.

- oracle: V295
  rule: Any consumer may claim a pending entry, or read it under its owner's name, while that owner is still at work.
  fix: >-
    Give each instance its own name, claim only what has been idle for longer than any work takes, and finish and ack
    the entries in hand on SIGTERM.

- oracle: V296
  rule: ${ack-timeout}
  fix: >-
    While the work runs, XCLAIM every entry in hand for its own consumer, with an idle time of 0 and JUSTID, on a timer;
    or claim only after far longer than the slowest batch.

- oracle: V297
  rule: >-
    An entry is stored only once XADD has answered with its id. A client may queue commands in memory while it is
    offline.
  fix: Wait for the answer to XADD before you report success.
- oracle: V297
  client: Lettuce
  fix: Use the sync API's xadd(), or wait for its RedisFuture, before you report success.

- oracle: V298
  rule: MAXLEN trims the oldest entries, read or not, and an allkeys eviction policy may remove the whole stream.
  fix: Trim with MINID at the group's oldest unfinished entry, and set maxmemory-policy to noeviction.

- oracle: V299
  rule: XREADGROUP returns COUNT entries each time that it is called, and with no COUNT, all.
  fix: Give XREADGROUP a COUNT, and read again only when there is room.

- oracle: dead-letter
  rule: Redis has no dead letters of its own, and XPENDING's count is gone once the entry is acked.
  fix: XADD the entry's fields to the dead-letter stream with the error and XPENDING's count.

- oracle: durability
  rule: With no save point and no append-only file, Redis keeps nothing over a restart.
  fix: Set appendonly yes.

- oracle: resume
  rule: A blocked XREADGROUP ends with its connection, and the consumer must send it again.
  fix: Let the client reconnect without limit, and catch errors inside the read loop.
- oracle: resume
  client: Lettuce
  fix: Leave autoReconnect on, and catch RedisException inside the read loop.

- oracle: shutdown
  rule: An entry with no XACK stays pending and is claimed again, and one that was acked never is.
  fix: On SIGTERM, stop reading, finish the entries in hand, and wait for their XACK before you exit.

- oracle: [V291, V295, shutdown]
  mechanism: AUTO_ACK
  fix: Read without NOACK, send XACK once the effect has returned, and run XAUTOCLAIM regularly.

- oracle: [V291, V292]
  mechanism: STRANDED
  fix: Run XAUTOCLAIM at start and then regularly, to take over what a dead consumer left pending.
