package dev.ackcheck.brokers.spi;

/** The halves of a fix that are the same on every broker. */
public final class Advice {
    public static final String SLOW_WORK =
            " Or give the call a timeout below the lease. An idempotency key makes an expiry harmless.";
    public static final String UNKNOWN_OUTCOME =
            " Report a timeout as unknown (504), not as a refusal; or write the message to an outbox first.";
    public static final String OR_EXIT = " Or exit on the error, for a supervisor to restart the process.";

    private Advice() {}
}
