package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Attempts;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.FastForwarded;
import dev.ackcheck.oracles.history.Event.Logged;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import java.util.List;

/** V293: confirms when a message that cannot succeed harms good ones, loops, or vanishes. */
final class Poison {
    private final History history;
    private final Ledger ledger;
    private final Findings findings;

    Poison(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
        findings = new Findings(history, ledger);
    }

    Judgement judge() {
        List<String> sent = history.sentAs(Role.POISON);
        List<String> landed = sent.stream().filter(this::landed).toList();
        if (landed.isEmpty()) {
            return Inconclusive.faultDidNotLand(history, "The poison message never took hold.");
        }
        if (!addLoop(landed)) {
            history.provenStall().ifPresent(this::addStall);
        }
        findings.addLosses();
        addDeadLetteredGood();
        findings.addDuplicates();
        landed.stream()
                .filter(poison -> ledger.fateOf(poison) == Fate.LOST)
                .findFirst()
                .ifPresent(this::addDrop);
        return findings.conclude(fault())
                .or(() -> Inconclusive.unfinished(history, ledger))
                .orElseGet(() -> landed.equals(sent)
                        ? contained(landed)
                        : Inconclusive.faultDidNotLand(history, "One poison message never took hold."));
    }

    private boolean landed(String poison) {
        return history.play().is(Play.Kind.FAIL)
                ? history.has(EffectFailed.class, poison)
                : history.has(Delivered.class, poison);
    }

    private String fault() {
        Play play = history.play();
        String poison =
                switch (play.kind()) {
                    case MALFORMED ->
                        play.detail().isEmpty()
                                ? "A malformed message was"
                                : "A malformed message (" + play.detail() + ") was";
                    case TWO_AT_ONCE -> "Two poison messages were";
                    default ->
                        play.is(Play.Kind.FAIL)
                                ? "A message whose \"" + play.detail() + "\" always fails was"
                                : "A declared poison message was";
                };
        return poison + " sent among " + history.sentAs(Role.GOOD).size() + " good ones.";
    }

    private boolean addLoop(List<String> poisons) {
        Defect stall = findings.stall();
        for (String poison : poisons) {
            Attempts attempts = Attempts.at(poison, history);
            if (history.has(Settled.class) || !attempts.endless()) {
                continue;
            }
            if (attempts.crashLoop()) {
                findings.add(
                        stall, poison, "It crashed the target " + attempts.crashes() + " times, past limits.attempts.");
            } else {
                findings.addUnlessEarly(
                        stall,
                        List.of(poison),
                        "It was tried more than " + attempts.ceiling() + " times, with no end.");
            }
            return true;
        }
        return false;
    }

    private void addStall(Stalled stalled) {
        List<String> stuck = history.goodMessages().stream().filter(this::stuck).toList();
        // One early redelivery may be what blocks all the rest.
        List<String> early = stuck.stream()
                .filter(message -> history.since(FastForwarded.class).has(Delivered.class, message))
                .toList();
        findings.addAbsence(
                findings.stall(),
                early.isEmpty() ? stuck : early,
                "Nothing moved for %s with %s unfinished, though as many drain without the poison."
                        .formatted(Findings.seconds(stalled.quietMillis()), Findings.name(stuck)));
    }

    private boolean stuck(String message) {
        return switch (ledger.fateOf(message)) {
            case PARKED -> true;
            case UNPROVEN -> !history.has(Exited.class);
            case DONE, DEAD_LETTERED, LOST -> false;
        };
    }

    private void addDeadLetteredGood() {
        List<String> victims = ledger.good(Fate.DEAD_LETTERED);
        for (Terms.EffectTerms effect : ledger.effects()) {
            List<String> missing = victims.stream()
                    .filter(message -> ledger.work().missing(message, effect) > 0)
                    .toList();
            findings.addUnlessEarly(
                    new Defect(Symptom.LOSS, effect.name(), Severity.HIGH),
                    missing,
                    "\"%s\" never applied for %s, good but dead-lettered."
                            .formatted(effect.name(), Findings.name(missing)));
        }
    }

    private void addDrop(String poison) {
        boolean logged = history.has(Logged.class, poison);
        Severity unlogged = history.terms().critical() ? Severity.BLOCKER : Severity.MEDIUM;
        findings.addAbsence(
                new Defect(Symptom.LOSS, null, logged ? Severity.LOW : unlogged),
                poison,
                "The poison was dropped with no dead letter, %s (%s)."
                        .formatted(logged ? "though it was logged" : "and not logged", findings.watched()));
    }

    private Judgement contained(List<String> poisons) {
        String poison = poisons.get(0);
        String end = ledger.fateOf(poison) == Fate.DONE
                ? " The target handled it like any other"
                : " It was dead-lettered after " + Attempts.at(poison, history).count() + " attempt(s)";
        return Witness.refute(
                history,
                history.entries(Delivered.class, poison),
                history.entries(Settled.class),
                fault() + end + ", and every good one applied once.");
    }
}
