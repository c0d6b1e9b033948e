package dev.ackcheck.oracles.history;

import org.jspecify.annotations.Nullable;

/** How the target and its destinations are set up, as a control run found them. The names are the saved history format. */
public sealed interface Setup extends Event.Topical {
    enum Measure {
        MESSAGES,
        BYTES,
        MILLIS
    }

    /**
     * A queue keeps no more than this, by a setting of the target's or of its topology.
     *
     * @param byTarget whether it is the running target that trims it
     * @param output null for the source
     */
    record Bounded(
            String setting,
            Measure measure,
            long amount,
            boolean byTarget,
            @Nullable String output) implements Setup {
        public Bounded(String setting, Measure measure, long amount, boolean byTarget) {
            this(setting, measure, amount, byTarget, null);
        }

        /** The same limit, on this destination. */
        public Bounded on(String destination, String source) {
            return new Bounded(setting, measure, amount, byTarget, destination.equals(source) ? null : destination);
        }
    }

    /** The queue may have other settings in production. This stands in every trial, and not only in a control. */
    record QueueGuessed() implements Setup {}

    record DeadLettersGo(String where) implements Setup {}

    /** The client takes in up to this many messages ahead of its work; 0 for any number. */
    record Prefetches(int messages) implements Setup {}

    /** The target publishes in a way that gets no answer. */
    record PublishesUnconfirmed(String how) implements Setup {}

    /** A client began TLS with the server that has this key in the target file, where none was offered. */
    record WantsTls(String server) implements Setup {}

    record LargestPayload(long bytes) implements Setup {}

    /** The target uses something that two of its trials would have to share, such as a file or a port. */
    record Shares(String what) implements Setup {
        /** Before the number of a port that it listens on. */
        public static final String PORT = "port ";
    }
}
