package dev.ackcheck.scan.inventory;

/** What is known of a consumer, a producer, a queue or a retry. One that is absent could not be read. */
public enum Key {
    /** When the broker is told that a message is done: one of {@link Consumer}'s constants. */
    DONE,
    /** How often a failing message or call is tried. */
    ATTEMPTS,
    /** Whether a message that is given up is kept. */
    DEAD_LETTER,
    PREFETCH,
    CONCURRENCY,
    BATCH,
    /** The milliseconds after which unfinished work goes to another consumer. */
    LEASE,
    /** Whether the library renews the lease by itself. */
    RENEWS,
    /** Whether anything takes over what a dead consumer left pending. */
    RECLAIMS,
    /** Whether a record that cannot be decoded reaches the error handler. */
    SURVIVES_UNDECODABLE,
    /** The waits between attempts: one of {@link Retry}'s constants. */
    BACKOFF,
    /** Whether only errors that may pass are retried. */
    SELECTIVE,
    /** Whether the sender learns of a send that fails. */
    AWAITED,
    /** Whether the broker confirms a send. */
    CONFIRMED,
    /** Whether a send waits for every replica in sync. */
    REPLICATED,
    PERSISTENT,
    /** Whether messages have a key that keeps one entity's in order. */
    KEYED,
    /** Whether a retried send keeps its place. */
    ORDERED,
    /** A length or an age past which messages are dropped. */
    LIMIT,
    QUORUM
}
