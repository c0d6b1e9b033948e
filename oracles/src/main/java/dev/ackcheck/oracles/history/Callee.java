package dev.ackcheck.oracles.history;

import org.jspecify.annotations.Nullable;

/** What the HTTP stand-in did and saw in the plays on retries and deadlines. The names are the saved history format. */
public sealed interface Callee extends Event.Topical {
    /** One of these that belongs to a message. */
    sealed interface OfMessage extends Callee {
        String message();
    }

    /**
     * A call was failed, unapplied.
     *
     * @param status 0 for a connection that was reset
     * @param retryAfterMillis how long its caller was told to wait; 0 if it was not
     */
    record CallFailed(String message, String effect, int status, long retryAfterMillis) implements OfMessage {
        /** The status of a mail or a commit that failed with its protocol's passing error. */
        public static final int PASSING = -1;

        /** The same, with its permanent one. */
        public static final int PERMANENT = -2;

        public boolean permanent() {
            return status == 400 || status == 422 || status == PERMANENT;
        }

        /** What became of the call, to follow its name. */
        public String told() {
            return status > 0
                    ? "was answered " + status
                    : status == 0
                            ? "had its connection reset"
                            : "was failed with a " + (permanent() ? "permanent" : "passing") + " error";
        }
    }

    /** The caller of a call that had applied gave up waiting for the answer. */
    record HungUp(String message, String effect) implements OfMessage {}

    /**
     * After its call failed, the target printed or answered something about it that it does not say otherwise.
     *
     * @param plain whether it reads as a failure
     */
    record Complained(String message, String line, boolean plain) implements OfMessage {}

    /**
     * The message has this long, counted from now if it is {@code absolute}, or else from when the target gets it.
     *
     * @param margin how far past that the target may go
     */
    record Budgeted(String message, long millis, boolean absolute, long margin) implements OfMessage {}

    /** A call told its callee that it has this long; null where it should have, and did not. */
    record BudgetPassed(
            String message, String effect, @Nullable Long millis) implements OfMessage {}

    /** The trigger's caller hung up, and the target has this long to notice. */
    record CallerLeft(String message, long margin) implements OfMessage {}

    /** The calls of this effect are gRPC. */
    record SpeaksGrpc(String effect) implements Callee {}

    /** A call that the target file does not know had a header that is named like an idempotency key. Only {@code init} looks. */
    record KeyOffered(String request, String header) implements Callee {}

    /** The target's {@code limits.calls}. */
    record CallLimit(int calls) implements Callee {}

    /** The most that a sleeping thread woke late, since the last such event. */
    record Lagged(long millis) implements Callee {}
}
