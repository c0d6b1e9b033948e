package dev.ackcheck.oracles.schedule;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One fault at one step of a message's handling. The names here are part of the schedule and history formats.
 *
 * @param effect the name of the effect or the write; null at the other steps
 * @param call which of that effect's calls, from 1; 0 at the other steps
 * @param fails whether the call also fails, in the midst of this fault
 */
public record Fault(Kind kind, Step step, @Nullable String effect, int call, boolean fails) {
    public enum Step {
        DELIVERY,
        EFFECT,
        /** A write that is no declared effect. */
        WRITE,
        ACK
    }

    public enum Kind {
        KILL_BEFORE(Step.DELIVERY, Step.EFFECT, Step.WRITE),
        KILL_AFTER(Step.EFFECT, Step.WRITE, Step.ACK),
        LOST_ACK(Step.ACK),
        DROPPED_RESPONSE(Step.EFFECT),
        CUT_CONNECTION(Step.EFFECT, Step.ACK),
        SECOND_COPY(Step.EFFECT, Step.ACK),
        FAILED_CALL(Step.EFFECT),
        TERMINATE(Step.DELIVERY, Step.EFFECT),
        /** The broker refuses the next commit, as it does while the group changes. */
        REBALANCE(Step.EFFECT),
        /** It refuses that for good, as it does to a member that was left behind. */
        FENCED(Step.EFFECT),
        /** It refuses that because another server now leads. */
        LEADER_MOVED(Step.EFFECT);

        @SuppressWarnings("ImmutableEnumChecker") // Set.of cannot change.
        private final Set<Step> steps;

        Kind(Step... steps) {
            this.steps = Set.of(steps);
        }
    }

    public Fault {
        if (!requireNonNull(kind, "a fault has no kind").steps.contains(requireNonNull(step, "a fault has no step"))) {
            throw new IllegalArgumentException(word(kind) + " cannot strike at the step " + word(step));
        }
        if ((step == Step.EFFECT || step == Step.WRITE) && (effect == null || call < 1)) {
            throw new IllegalArgumentException("a fault at an effect needs an effect, and a call from 1");
        }
        if (fails && (step != Step.EFFECT || (kind != Kind.CUT_CONNECTION && kind.compareTo(Kind.TERMINATE) < 0))) {
            throw new IllegalArgumentException(
                    "no call can fail in the midst of " + word(kind) + " at the step " + word(step));
        }
    }

    public Fault(Kind kind, Step step, @Nullable String effect, int call) {
        this(kind, step, effect, call, false);
    }

    public Fault failing() {
        return new Fault(kind, step, effect, call, true);
    }

    /** Each of the faults that it is made of, if it is two at once. */
    public List<Fault> parts() {
        return fails
                ? List.of(new Fault(kind, step, effect, call), new Fault(Kind.FAILED_CALL, step, effect, call))
                : List.of();
    }

    public boolean refuses() {
        return kind == Kind.REBALANCE || kind == Kind.FENCED || kind == Kind.LEADER_MOVED;
    }

    /** What those who ran the target would have seen of it. */
    public Set<Mishap> mishaps() {
        Mishap own =
                switch (kind) {
                    case KILL_BEFORE, KILL_AFTER, LOST_ACK, TERMINATE -> Mishap.KILL;
                    case DROPPED_RESPONSE, CUT_CONNECTION -> Mishap.CONNECTION;
                    case SECOND_COPY -> Mishap.COPY;
                    case FAILED_CALL -> Mishap.FAILURE;
                    case REBALANCE, FENCED, LEADER_MOVED -> Mishap.REFUSAL;
                };
        return fails ? EnumSet.of(own, Mishap.FAILURE) : EnumSet.of(own);
    }

    public static Fault at(Kind kind, Step step) {
        return new Fault(kind, step, null, 0);
    }

    public boolean kills() {
        return kind == Kind.KILL_BEFORE || kind == Kind.KILL_AFTER || kind == Kind.LOST_ACK;
    }

    /** Fit for a file's name. */
    public String label() {
        String where = where();
        return switch (kind) {
            case LOST_ACK -> word(kind);
            case KILL_BEFORE, KILL_AFTER -> word(kind) + "-" + where;
            default -> word(kind) + "-at-" + where + (fails ? "-failing" : "");
        };
    }

    public String where() {
        return effect == null ? word(step) : effect + (call > 1 ? "-" + call : "");
    }

    /** A clause in the past tense. */
    public String told() {
        String it = (call > 1 ? "call " + call + " of \"" : "\"") + effect + '"';
        boolean atEffect = effect != null;
        String refused = it + (fails ? " failed" : " was called") + ", and the broker refused the next commit";
        return switch (kind) {
            case FAILED_CALL -> it + " failed once";
            case TERMINATE ->
                "the target got SIGTERM " + (atEffect ? "during " + it : "while the message was on the way to it")
                        + (fails ? ", which then failed" : "");
            case REBALANCE -> refused + ", as in a rebalance";
            case FENCED -> refused + ", as from a member that it had dropped";
            case LEADER_MOVED -> refused + ", as after a change of leader";
            case LOST_ACK -> "the target crashed while its ack was on the way to the broker";
            case KILL_BEFORE ->
                "the target crashed "
                        + (atEffect ? "before " + it + " had applied" : "while the message was on the way to it");
            case KILL_AFTER ->
                "the target crashed "
                        + (atEffect
                                ? "after " + it + " had applied, before it had the answer"
                                : "just after it had finished and acked");
            case DROPPED_RESPONSE -> it + " applied, but its connection broke before the answer";
            case CUT_CONNECTION ->
                "the connection to the broker broke "
                        + (atEffect
                                ? "during " + it + (fails ? ", which then failed" : "")
                                : "with the ack on its way");
            case SECOND_COPY ->
                "the message was published again "
                        + (atEffect ? "while " + it + " was under way" : "after it was finished");
        };
    }

    private static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
