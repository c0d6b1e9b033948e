package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Attempts;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.History;
import java.util.Optional;

/** schema: confirms when a message with one unknown field is rejected, dropped or stuck, while its neighbours are not. */
final class Schema {
    private final History history;
    private final Ledger ledger;

    Schema(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
    }

    Judgement judge() {
        Optional<String> struck = history.sentAs(Role.POISON).stream()
                .filter(message -> history.has(Delivered.class, message))
                .findFirst();
        if (struck.isEmpty()) {
            return Inconclusive.faultDidNotLand(history, "The message with the unknown field was never delivered.");
        }
        String subject = struck.get();
        String fault = "A message with one unknown field was sent among ordinary ones.";
        Fate fate = ledger.fateOf(subject);
        if (fate == Fate.DONE) {
            return Witness.refute(
                    history,
                    history.entries(Delivered.class, subject),
                    history.entries(EffectApplied.class, subject),
                    fault + " The target handled it like any other.");
        }
        Findings findings = new Findings(history, ledger);
        Defect stall = findings.stall();
        if (fate == Fate.DEAD_LETTERED) {
            findings.add(
                    new Defect(Symptom.LOSS, null, Severity.MEDIUM), subject, "It was rejected, and dead-lettered.");
        } else if (fate == Fate.LOST) {
            findings.addAbsence(
                    new Defect(Symptom.LOSS, null, findings.grave()),
                    subject,
                    "It was dropped (" + findings.watched() + ").");
        } else if (Attempts.keepsComingBack(subject, history)) {
            findings.add(
                    stall,
                    subject,
                    "It was delivered "
                            + history.events(Delivered.class, subject).count() + " times, and never finished.");
        } else if (history.provenStall().isPresent()) {
            findings.addAbsence(
                    stall,
                    subject,
                    "It was not finished within limits.horizon, though the same messages drain without it.");
        }
        return findings.conclude(fault)
                .or(() -> Inconclusive.unfinished(history, ledger))
                .orElseGet(
                        () -> Inconclusive.faultDidNotLand(history, "The message was neither finished nor rejected."));
    }
}
