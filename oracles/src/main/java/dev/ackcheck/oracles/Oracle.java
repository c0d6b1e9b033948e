package dev.ackcheck.oracles;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The catalog: every suspicion that Ackcheck can settle. */
public enum Oracle {
    V291("V291", "ack-before-effect", "Does a crash lose a message that was acked before its work was done?", "MQ-1"),
    V292("V292", "duplicate-replay", "Does a redelivery, a second publish or a race apply an effect twice?", "MQ-2"),
    V293("V293", "poison", "Does one bad message block, lose or repeat good ones, or vanish itself?", "MQ-3"),
    V294("V294", "order", "Does a failure let an old version of a key overwrite a newer one?", "MQ-4"),
    V295("V295", "rebalance", "Is work lost or repeated when an instance joins or leaves?", "MQ-5"),
    V296("V296", "lease-expiry", "Does work that outlasts its lock or timeout get done twice?", "MQ-6"),
    V297("V297", "broker-pause", "Does a producer report success for a message that the broker never got?", "MQ-7"),
    V298("V298", "overflow", "Does a length limit or a TTL drop accepted messages?", "MQ-8"),
    V299("V299", "backlog", "Does the consumer take in a whole backlog, or run out of memory?", "MQ-9"),
    V300("V300", "dual-write", "Can a commit and its publish come apart?", "DW"),
    V301("V301", "outbox-relay", "Does the relay lose, reorder or rename an event?", "DW"),
    V302("V302", "cdc", "Does a projection survive Debezium's repeats and deletes?", "DW"),
    V303("V303", "inbox", "Does the guard against repeats let one through, or lose the work?", "DW"),
    V304("V304", "retry-cap", "Is a permanent error retried, or a passing one without end?", "RT-1", "RT-2"),
    V305("V305", "backoff", "Do retries come back at once, in step, or before Retry-After?", "RT-3"),
    V306("V306", "amplification", "Do retries in several layers multiply?", "RT-4"),
    V307("V307", "dropped-response", "Does a call whose answer is lost apply twice?", "RT-5"),
    V308("V308", "partial-work", "Does the retry of a last step repeat the earlier ones?", "RT-6"),
    V309("V309", "deadline", "Does work go on, or get more time, than its caller has left?", "TD-1", "TD-2"),
    DEAD_LETTER("dead-letter", "and-redrive", "Can a dead letter be understood, and safely sent back?"),
    DURABILITY("durability", "over-restart", "Does an accepted message outlast a restart of the broker?", "MQ-10"),
    RESUME("resume", "after-outage", "Does the consumer carry on after the broker restarts?"),
    SCHEMA("schema", "unknown-field", "Does one unknown field get a message rejected?"),
    SHUTDOWN("shutdown", "on-sigterm", "Does a SIGTERM lose or repeat work?");

    private final String id;
    private final String title;
    private final String question;

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    private final List<String> classes;

    Oracle(String id, String title, String question, String... classes) {
        this.id = id;
        this.title = title;
        this.question = question;
        this.classes = List.of(classes);
    }

    public String title() {
        return title;
    }

    public String question() {
        return question;
    }

    /** Empty for an oracle outside the numbered classes. */
    public List<String> classes() {
        return classes;
    }

    /** Whether it is about the calls that a target makes, and so needs no broker. */
    public boolean aboutCalls() {
        return compareTo(V304) >= 0 && compareTo(V309) <= 0;
    }

    /** The id, as users type it and as files store it. */
    @Override
    public String toString() {
        return id;
    }

    /** Finds an oracle by its id or title, in any letter case. */
    public static Optional<Oracle> named(String name) {
        return Arrays.stream(values())
                .filter(oracle -> oracle.id.equalsIgnoreCase(name) || oracle.title.equalsIgnoreCase(name))
                .findFirst();
    }
}
