package dev.ackcheck.scenarios.simulation;

/** A place where a model may take its time. */
enum Slot {
    START,
    BEFORE_EFFECT,
    AFTER_EFFECT,
    /** Before a write to its store that is no effect. */
    WRITE,
    /** Before an ack, a rejection or a dead letter. */
    ACK,
    /** Before it answers its trigger. */
    ANSWER,
    TIMEOUT,
    BACKOFF,
    /** Before it handles a message that it has had before. */
    REPEAT,
    KEY_LIFE,
    /** Between two rounds of a sweeper, a relay or a fetch loop. */
    SWEEP,
    RECONNECT,
    /** From a lost connection until it stops trying. */
    GIVE_UP,
    /** From SIGTERM, or from the end of its work after that. */
    EXIT
}
