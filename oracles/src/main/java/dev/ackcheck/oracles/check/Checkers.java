package dev.ackcheck.oracles.check;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Cue.Blocked;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.History;
import java.util.Set;

/** The one way from a history to its judgement. */
public final class Checkers {
    private static final Set<Oracle> UNCOUNTED = Set.of(
            Oracle.V294,
            Oracle.V298,
            Oracle.V299,
            Oracle.V304,
            Oracle.V305,
            Oracle.V306,
            Oracle.V309,
            Oracle.DEAD_LETTER,
            Oracle.DURABILITY,
            Oracle.SCHEMA);
    private static final Set<Cause> NOT_FOR_WANT_OF_TIME =
            Set.of(Cause.EFFECT_NOT_HOLDABLE, Cause.DUPLICATE_UNPROVEN, Cause.TARGET_CRASHED);

    private Checkers() {}

    public static Judgement judge(History history) {
        return Inconclusive.spoiled(history).orElseGet(() -> {
            Judgement judgement = history.first(Withdrawn.class)
                    .map(withdrawn -> Judgement.notApplicable(withdrawn.reason()))
                    .or(() -> history.first(Blocked.class).map(blocked -> Judgement.blocked(blocked.reason())))
                    .orElseGet(() -> counted(new StoredWork(history).resolved()));
            return mayChangeWithPatience(history, judgement)
                    ? Inconclusive.provisional().counting(judgement.effects())
                    : GuessedQueue.review(history, judgement);
        });
    }

    /** A fast-forward cannot be why a play does not apply, but a short window can. */
    private static boolean mayChangeWithPatience(History history, Judgement judgement) {
        return Inconclusive.hurried(history)
                && switch (judgement.verdict()) {
                    case INCONCLUSIVE -> !NOT_FOR_WANT_OF_TIME.contains(judgement.cause());
                    case BLOCKED, NOT_APPLICABLE -> history.cutShort();
                    case CONFIRMED, ACCEPTED, REFUTED -> false;
                };
    }

    private static Judgement counted(History history) {
        Ledger ledger = new Ledger(history);
        Oracle oracle = requireNonNull(history.terms().oracle(), "a control run has no oracle");
        Judgement judgement = isScheduled(oracle, history.play())
                ? new ScheduledFaults(history, ledger).judge()
                : check(oracle, history, ledger);
        // In these, a message need not be finished, so a count of its effects would mislead.
        return UNCOUNTED.contains(oracle) || history.play().is(Play.Kind.UPDATED)
                ? judgement
                : judgement.counting(ledger.tallies());
    }

    private static boolean isScheduled(Oracle oracle, Play play) {
        return play.is(Play.Kind.SCHEDULE, Play.Kind.BEFORE, Play.Kind.AFTER)
                || (play.is(Play.Kind.FAIL) && (oracle == Oracle.V295 || oracle == Oracle.SHUTDOWN))
                || (oracle == Oracle.V303 && !play.is(Play.Kind.KEY_EXPIRED));
    }

    private static Judgement check(Oracle oracle, History history, Ledger ledger) {
        return switch (oracle) {
            case V291 -> new AckBeforeEffect(history, ledger).judge();
            case V292, V303 -> new DuplicateReplay(history, ledger).judge();
            case V293 -> new Poison(history, ledger).judge();
            case V294 -> new Order(history, ledger).judge();
            case V295 -> new Rebalance(history, ledger).judge();
            case V296 -> new LeaseExpiry(history, ledger).judge();
            case V297 -> new BrokerPause(history, ledger).judge();
            case V298 -> new Overflow(history, ledger).judge();
            case V299 -> new Backlog(history).judge();
            case V300 -> new DualWrite(history, ledger).judge();
            case V301 -> new OutboxRelay(history, ledger).judge();
            case V302 -> new ChangeCapture(history, ledger).judge();
            case V304 -> new RetryCap(history, ledger).judge();
            case V305 ->
                history.play().is(Play.Kind.TOGETHER)
                        ? new Backoff(history, ledger).judge()
                        : new RetryAfter(history, ledger).judge();
            case V306 -> new Amplification(history, ledger).judge();
            case V307 -> new DroppedResponse(history, ledger).judge();
            case V308 -> new PartialWork(history, ledger).judge();
            case V309 -> new Overrun(history, ledger).judge();
            case DEAD_LETTER -> new DeadLetter(history, ledger).judge();
            case DURABILITY -> new Durability(history, ledger).judge();
            case RESUME -> new Resume(history, ledger).judge();
            case SCHEMA -> new Schema(history, ledger).judge();
            case SHUTDOWN -> new Shutdown(history, ledger).judge();
        };
    }
}
