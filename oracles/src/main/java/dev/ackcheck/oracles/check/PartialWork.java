package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.History;
import java.util.List;
import java.util.Optional;

/** V308: confirms when the retry of a message's later effect repeats an earlier one, or skips the one that failed. */
record PartialWork(History history, Ledger ledger) {
    Judgement judge() {
        Optional<Entry<EffectFailed>> struck =
                history.entries(EffectFailed.class).findFirst();
        if (struck.isEmpty()) {
            return Inconclusive.noCallFailed(history);
        }
        String subject = struck.get().event().message();
        String failed = struck.get().event().effect();
        String fault = "\"" + failed + "\" failed once, after the message's earlier work.";
        History after = history.after(struck.get().seq());
        boolean retried = after.events(EffectArrived.class, subject)
                .anyMatch(call -> call.effect().equals(failed));
        Findings findings = new Findings(history, ledger);
        findings.addDuplicates(subject::equals);
        Ending ending = new Ending(history, ledger);
        if (!retried
                && after.has(Delivered.class, subject)
                && ledger.fateOf(subject) == Fate.LOST
                && !history.has(Exited.class)) {
            findings.addAbsence(
                    new Defect(Symptom.LOSS, failed, findings.grave()),
                    subject,
                    "The message came again, and was acked with no second attempt (" + ending.watched() + ").");
        }
        return findings.conclude(fault)
                .or(() -> ending.open(List.of(subject)))
                .orElseGet(() -> hadBegun(struck.get())
                        ? Witness.refute(
                                history,
                                EffectFailed.class,
                                fault
                                        + (retried
                                                ? " The retry repeated none of it."
                                                : " The target did not try again (" + ending.watched() + ")."))
                        : Judgement.notApplicable(
                                "No effect comes before \"" + failed + "\", which was made to fail."));
    }

    /** A row or a publish is seen to apply only later, so its arrival counts too. */
    private boolean hadBegun(Entry<EffectFailed> failure) {
        String subject = failure.event().message();
        History before = history.between(0, failure.seq());
        return before.has(EffectApplied.class, subject)
                || before.events(EffectArrived.class, subject).count() > 1
                || sharesCommit(failure.event().effect());
    }

    /** A commit that fails shows nothing of what it held, but the ordinary message before it did. */
    private boolean sharesCommit(String effect) {
        String ordinary = history.sentAs(Role.GOOD).get(0);
        return history.events(Event.AboutMessage.class, ordinary)
                        .takeWhile(event -> !(event instanceof EffectApplied applied
                                && applied.effect().equals(effect)))
                        .filter(EffectArrived.class::isInstance)
                        .count()
                > 1;
    }
}
