package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Terminated;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;

/** shutdown: confirms when SIGTERM leaves unfinished work acked, or finished work to be done again. */
final class Shutdown {
    private static final int DIED_OF_SIGTERM = 143;

    private final History history;
    private final Ledger ledger;
    private final History beforeSignal;
    private final History afterSignal;
    private final boolean finished;

    Shutdown(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
        beforeSignal = history.before(Terminated.class);
        afterSignal = history.since(Terminated.class);
        finished = history.play().is(Play.Kind.AFTER_EFFECTS);
    }

    Judgement judge() {
        if (history.sentAs(Role.SUBJECT).stream().noneMatch(this::wasInHand) || !afterSignal.has(BecameReady.class)) {
            return Inconclusive.faultDidNotLand(
                    history, "The target did not get SIGTERM with work in hand, and then start again.");
        }
        Findings findings = new Findings(history, ledger);
        findings.addLosses();
        // A call that is held past the grace period forces a SIGKILL, and what that repeats is V292's to judge.
        if (finished) {
            findings.addDuplicates();
        }
        return findings.conclude(fault())
                .or(() -> Inconclusive.unfinished(history, ledger))
                .orElseGet(() -> Witness.refute(
                        history,
                        Terminated.class,
                        fault() + (finished ? " No effect was lost or applied twice." : " No work was lost.")));
    }

    private boolean wasInHand(String subject) {
        return finished
                ? beforeSignal.has(AnswerHeld.class, subject)
                : beforeSignal.has(EffectHeld.class, subject) && !new Work(beforeSignal).done(subject);
    }

    private String fault() {
        return (finished
                        ? "SIGTERM came just after a message's last call had applied, "
                        : "SIGTERM came while a call was held, ")
                + ending();
    }

    private String ending() {
        if (afterSignal.has(Killed.class)) {
            return "and the target was killed after limits.grace.";
        }
        return afterSignal
                        .first(Exited.class)
                        .filter(exit -> exit.code() == DIED_OF_SIGTERM)
                        .isPresent()
                ? "and the target exited with code 143. (If run starts a wrapper, such as npm start, that may not have passed the signal on.)"
                : "and the target exited.";
    }
}
