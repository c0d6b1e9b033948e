package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Callee.Complained;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Layers;
import java.util.List;
import java.util.Optional;

/** V304: confirms when a permanent error is retried, or a transient one is retried too often or vanishes. */
final class RetryCap {
    private static final int FEW = 3;

    private final History history;
    private final Ledger ledger;
    private final Findings findings;
    private final Ending ending;

    RetryCap(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
        findings = new Findings(history, ledger);
        ending = new Ending(history, ledger);
    }

    Judgement judge() {
        Optional<Entry<CallFailed>> struck = history.entries(CallFailed.class).findFirst();
        if (struck.isEmpty()) {
            return Inconclusive.noCallFailed(history);
        }
        CallFailed call = struck.get().event();
        String message = call.message();
        Layers layers = Layers.of(history, message, call.effect());
        String fault = "\"%s\" %s."
                .formatted(
                        call.effect(), call.told() + (call.permanent() ? ", which no retry can mend" : " every time"));
        String made = "The target made " + layers + (ending.settled() ? "" : " before the play ended");
        if (call.permanent() && layers.calls() > 1) {
            findings.add(
                    new Defect(
                            Symptom.EXHAUSTION, call.effect(), layers.calls() > FEW ? Severity.MEDIUM : Severity.LOW),
                    message,
                    made + ".");
        } else if (layers.calls() > history.terms().attempts()) {
            findings.add(
                    new Defect(Symptom.EXHAUSTION, call.effect(), Severity.HIGH),
                    message,
                    made + ", past limits.attempts (" + history.terms().attempts()
                            + "). If its cap is meant to be higher, raise that.");
        }
        return findings.conclude(fault)
                .or(() -> ending.open(List.of(message)))
                .orElseGet(() -> call.permanent()
                        ? Witness.refute(
                                history,
                                CallFailed.class,
                                fault + " The target did not try again (" + ending.watched() + ").")
                        : afterTheLastAttempt(struck.get(), fault + " " + made));
    }

    private Judgement afterTheLastAttempt(Entry<CallFailed> first, String told) {
        String message = first.event().message();
        Optional<String> surfaced = ending.refusal(message)
                .map(answer -> "its caller got " + answer)
                .or(() -> Optional.of("dead-lettered the message")
                        .filter(words -> ledger.fateOf(message) == Fate.DEAD_LETTERED))
                .or(() -> history.events(Complained.class)
                        .filter(Complained::plain)
                        .findFirst()
                        .map(said -> "said \"" + said.line().strip() + "\" (" + ending.watched() + ")"));
        if (surfaced.isPresent()) {
            return Witness.refute(history, CallFailed.class, told + ", and " + surfaced.get() + ".");
        }
        Optional<Complained> unclear = history.first(Complained.class);
        if (unclear.isPresent()) {
            return Judgement.inconclusive(
                    Cause.LOSS_UNPROVEN,
                    told + ", and said only \"" + unclear.get().line().strip()
                            + "\". If that reports the failure, put \"error\" or \"failed\" in it.");
        }
        if (ledger.fateOf(message) != Fate.LOST || letGoBefore(first)) {
            return Judgement.inconclusive(
                    Cause.LOSS_UNPROVEN,
                    told
                            + ", and said nothing of the failure. It takes work on before it does it, so it may only be backing off ("
                            + ending.watched() + "). Make it log the failure.");
        }
        findings.addAbsence(
                new Defect(Symptom.LOSS, first.event().effect(), findings.grave()),
                message,
                (history.has(Triggered.class)
                                ? "Then it reported success"
                                : "Then it let the message go with no dead letter")
                        + ", and logged nothing (" + ending.watched() + ").");
        return findings.conclude(told + ".").orElseThrow();
    }

    /** Then its ack, or its answer, is no sign that it has stopped trying. */
    private boolean letGoBefore(Entry<CallFailed> first) {
        String message = first.event().message();
        History before = history.between(0, first.seq());
        return before.has(TriggerAnswered.class, message)
                || before.events(Delivered.class, message).anyMatch(Delivered::autoAck)
                || before.events(Acked.class, message).count()
                        >= Math.max(1, before.events(Delivered.class, message).count());
    }
}
