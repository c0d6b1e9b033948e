package dev.ackcheck.oracles;

/** The names of the plays, as results and histories carry them. */
public final class Plays {
    public static final String CONTROL = "control";
    public static final String TRIGGER_CONTROL = "trigger-control";
    public static final String CHANGE_CONTROL = "change-control";
    public static final String CALL_CONTROL = "call-control";
    public static final String RECORDING = "recording";
    public static final String SCOUTING = "scouting";
    public static final String SCHEDULE = "schedule";
    public static final String HELD_DELIVERY = "held-delivery";
    public static final String LOST_ACK = "lost-ack";
    public static final String PUBLISHED_TWICE = "published-twice";
    public static final String RACE = "race";
    public static final String MALFORMED = "malformed";
    public static final String FAIL = "fail-";
    public static final String DECLARED = "declared";
    public static final String TWO_AT_ONCE = "two-at-once";
    public static final String OUTLAST = "outlast";
    public static final String SLOW_BACKLOG = "slow-backlog";
    public static final String SLOW_MESSAGE = "slow-message";
    public static final String PAUSED = "paused";
    public static final String STOPPED = "stopped";
    public static final String RECOVERED = "recovered";
    public static final String RESTART = "restart";
    public static final String AFTER_EFFECTS = "after-effects";

    public static final String BEFORE_MARK = "before-mark";
    public static final String TWO_UPDATES = "two-updates";
    public static final String BETWEEN_COMMITS = "between-commits";
    public static final String CUT_OFF = "cut-off";
    public static final String BACKLOG = "backlog";
    public static final String LATE_COMMIT = "late-commit";
    public static final String RESENT = "resent";
    public static final String SNAPSHOT = "snapshot";
    public static final String DELETED = "deleted";
    public static final String KEY_EXPIRED = "key-expired";
    public static final String IN_A_BATCH = "in-a-batch";
    public static final String JOIN = "join";
    public static final String JOIN_IN_FLOW = "join-in-flow";
    public static final String LEAVE = "leave";
    public static final String LEAVE_AFTER_EFFECTS = "leave-after-effects";
    public static final String LENGTH = "length";
    public static final String SIZE = "size";
    public static final String AGE = "age";
    public static final String OUTPUT = "output";
    public static final String REDRIVE = "redrive";
    public static final String WAITING = "waiting";
    public static final String PUBLISHED = "published";
    public static final String TRIGGERED = "triggered";
    public static final String UNKNOWN_FIELD = "unknown-field";

    public static final String STATUS = "status-";
    public static final String RESET = "reset-";
    public static final String TOGETHER = "together-";
    public static final String RETRY_AFTER = "retry-after-";
    public static final String UNANSWERED = "unanswered-";
    public static final String BUDGET = "budget";
    public static final String SLOW = "slow-";
    public static final String CALLER_GONE = "caller-gone-";
    public static final String EXPIRED = "expired";

    private Plays() {}

    public static String after(String effect) {
        return "after-" + effect;
    }

    public static String fail(String effect) {
        return FAIL + effect;
    }

    public static String outlast(String effect) {
        return OUTLAST + "-" + effect;
    }

    public static String paused(String effect) {
        return PAUSED + "-" + effect;
    }

    public static String hold(String effect) {
        return "hold-" + effect;
    }
}
