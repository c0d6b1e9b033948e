package dev.ackcheck.oracles.check;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Cue.Blocked;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.History;
import java.util.Optional;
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

    private Checkers() {}

    public static Judgement judge(History history) {
        Optional<Judgement> spoiled = Inconclusive.spoiled(history);
        if (spoiled.isPresent()) {
            return spoiled.get();
        }
        Optional<Withdrawn> withdrawn = history.first(Withdrawn.class);
        if (withdrawn.isPresent()) {
            return Judgement.of(Verdict.NOT_APPLICABLE, withdrawn.get().reason());
        }
        Optional<Blocked> blocked = history.first(Blocked.class);
        if (blocked.isPresent()) {
            return Judgement.of(Verdict.BLOCKED, blocked.get().reason());
        }
        Ledger ledger = new Ledger(history);
        if (history.terms().play().equals(Plays.SCHEDULE)) {
            return new ScheduledFaults(history, ledger).judge().counting(ledger.tallies());
        }
        Judgement judgement =
                switch (requireNonNull(history.terms().oracle(), "a control run has no oracle")) {
                    case V291 -> new AckBeforeEffect(history, ledger).judge();
                    case V292 -> new DuplicateReplay(history, ledger).judge();
                    case V293 -> new Poison(history, ledger).judge();
                    case V294 -> new Order(history, ledger).judge();
                    case V295 -> new Rebalance(history, ledger).judge();
                    case V298 -> new Overflow(history, ledger).judge();
                    case V299 -> new Backlog(history).judge();
                    case DEAD_LETTER -> new DeadLetter(history, ledger).judge();
                    case DURABILITY -> new Durability(history, ledger).judge();
                    case SCHEMA -> new Schema(history, ledger).judge();
                    case V296 -> new LeaseExpiry(history, ledger).judge();
                    case V297 -> new BrokerPause(history, ledger).judge();
                    case V300 -> new DualWrite(history, ledger).judge();
                    case V301 -> new OutboxRelay(history, ledger).judge();
                    case V302 -> new ChangeCapture(history, ledger).judge();
                    case V303 ->
                        history.terms().play().equals(Plays.KEY_EXPIRED)
                                ? new DuplicateReplay(history, ledger).judge()
                                : new ScheduledFaults(history, ledger).judge();
                    case V304 -> new RetryCap(history, ledger).judge();
                    case V305 ->
                        history.terms().play().startsWith(Plays.RETRY_AFTER)
                                ? new RetryAfter(history, ledger).judge()
                                : new Backoff(history, ledger).judge();
                    case V306 -> new Amplification(history, ledger).judge();
                    case V307 -> new DroppedResponse(history, ledger).judge();
                    case V308 -> new PartialWork(history, ledger).judge();
                    case V309 -> new Overrun(history, ledger).judge();
                    case RESUME -> new Resume(history, ledger).judge();
                    case SHUTDOWN -> new Shutdown(history, ledger).judge();
                };
        // In these, a message need not be finished, so a count of its effects would mislead.
        return UNCOUNTED.contains(history.terms().oracle()) ? judgement : judgement.counting(ledger.tallies());
    }
}
