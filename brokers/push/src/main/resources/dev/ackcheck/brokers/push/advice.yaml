# What is particular to push delivery. The rest comes from common-advice.yaml in brokers/spi.

- oracle: V291
  rule: A success is the ack. The sender never sends that message again.
  fix: Answer only once the work is done, or once the message is committed to a store that is swept.

- oracle: V292
  rule: The sender sends again whenever it has not seen a success, though the work may be done.
  fix: >-
    Send an idempotency key taken from the message, or record its id under a unique constraint in the effect's own
    transaction.

- oracle: V293
  rule: ${on-failure}
  fix: Answer with an error where the sender keeps dead letters. Otherwise store a message that keeps failing, and then answer with a success.

- oracle: V296
  rule: ${ack-timeout}
  fix: Make the work idempotent, and keep it within the deadline.

- oracle: [V295, shutdown]
  rule: A request that is cut off is sent again.
  fix: On SIGTERM, stop listening, finish the requests in hand, and then exit.

- oracle: V299
  rule: The sender holds back only while requests are unanswered.
  fix: Answer after the work, or refuse with 429 while too much is in hand.
