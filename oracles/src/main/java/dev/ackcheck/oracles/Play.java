package dev.ackcheck.oracles;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One way to provoke a defect, or a run with no fault.
 *
 * @param detail the effect or step that it strikes at, or what else tells it from others of its kind; empty for none
 */
public record Play(Kind kind, String detail) {
    public static final String NOT_DUE = "not-due";
    private static final String RECONNECTED = "reconnected";

    /** In kebab case, these begin the names that results and files carry. */
    public enum Kind {
        CONTROL,
        TRIGGER_CONTROL,
        CHANGE_CONTROL,
        CALL_CONTROL,
        RECORDING,
        SCOUTING,
        LOCATE,
        TWIN,
        SCHEDULE,
        HOLD,
        BEFORE,
        AFTER,
        HELD_DELIVERY,
        IN_A_BATCH,
        LOST_ACK,
        PUBLISHED_TWICE,
        RACE,
        KEY_EXPIRED,
        MALFORMED,
        FAIL,
        DECLARED,
        TWO_AT_ONCE,
        UNKNOWN_FIELD,
        REDRIVE,
        JOIN,
        JOIN_IN_FLOW,
        LEAVE,
        LEAVE_AFTER_EFFECTS,
        AFTER_EFFECTS,
        OUTLAST,
        SLOW_BACKLOG,
        SLOW_MESSAGE,
        POLL_INTERVAL,
        PAUSED,
        STOPPED,
        RECOVERED,
        REFUSED,
        RESTART,
        WAITING,
        PUBLISHED,
        TRIGGERED,
        LENGTH,
        SIZE,
        AGE,
        OUTPUT,
        BACKLOG,
        BETWEEN_COMMITS,
        BEFORE_MARK,
        CUT_OFF,
        TWO_UPDATES,
        LATE_COMMIT,
        RESENT,
        SNAPSHOT,
        UPDATED,
        DELETED,
        STATUS_400,
        STATUS_422,
        STATUS_503,
        RESET,
        TOGETHER,
        RETRY_AFTER_SECONDS,
        RETRY_AFTER_DATE,
        UNANSWERED,
        BUDGET,
        SLOW,
        CALLER_GONE,
        EXPIRED;

        public Play play() {
            return new Play(this, "");
        }

        public Play at(String detail) {
            return new Play(this, detail);
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** The same play, in a process that has lost its first connection to the broker. */
    public Play reconnected() {
        return kind.at(detail.isEmpty() ? RECONNECTED : detail + "-" + RECONNECTED);
    }

    /** Whether its backlog is due only later, so that no call need come. */
    public boolean notDue() {
        return kind == Kind.BACKLOG && detail.equals(NOT_DUE);
    }

    public String name() {
        return detail.isEmpty() ? kind.word() : kind.word() + "-" + detail;
    }

    public boolean is(Kind... kinds) {
        return List.of(kinds).contains(kind);
    }

    /** For files of format 1, which hold only the name. The longest word wins, as "slow-backlog" does over "slow". */
    public static Optional<Play> ofFormatOne(String name) {
        return Stream.of(Kind.values())
                .filter(kind -> name.equals(kind.word()) || name.startsWith(kind.word() + "-"))
                .max(Comparator.comparingInt(kind -> kind.word().length()))
                .map(kind -> kind.at(
                        name.substring(Math.min(name.length(), kind.word().length() + 1))));
    }
}
