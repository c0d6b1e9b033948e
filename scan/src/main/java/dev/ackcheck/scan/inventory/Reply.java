package dev.ackcheck.scan.inventory;

/** What a handler tells its broker about a message. */
public enum Reply {
    ACK,
    /** An ack that covers other messages too. */
    ACK_ALL,
    REQUEUE,
    /** Refused for good: the broker dead-letters it, if it has somewhere to. */
    REJECT,
    RENEW
}
