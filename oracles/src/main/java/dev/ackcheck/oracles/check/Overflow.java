package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Cue.Filled;
import dev.ackcheck.oracles.history.Cue.NotAccepted;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.History;
import java.util.List;

/** V298: confirms when a message that was accepted past a limit is nowhere, and was never handled. */
final class Overflow {
    private final History history;
    private final Ledger ledger;

    Overflow(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
    }

    Judgement judge() {
        Filled filled = history.first(Filled.class).orElse(null);
        if (filled == null) {
            return Inconclusive.faultDidNotLand(history, "The limit was not passed.");
        }
        List<String> subjects = history.sentAs(Role.SUBJECT);
        List<String> open = subjects.stream()
                .filter(subject ->
                        accepted(subject) && !ledger.work().done(subject) && !history.has(Delivered.class, subject))
                .toList();
        List<String> gone = open.stream()
                .filter(subject -> !history.has(Found.class, subject))
                .toList();
        String fault = "Messages were sent past " + filled.setting() + ", with nothing consuming them.";
        Findings findings = new Findings(history, ledger);
        if (!gone.isEmpty() && Inconclusive.nameless(history).isEmpty()) {
            findings.addAbsence(
                    new Defect(Symptom.LOSS, null, findings.grave()),
                    gone.get(0),
                    "Of the %d that were followed, %d were accepted and are now neither handled, queued nor dead-lettered."
                            .formatted(subjects.size(), gone.size()));
        }
        return findings.conclude(fault)
                .or(() -> Inconclusive.nameless(history))
                .or(() -> Inconclusive.parked(
                        history,
                        open.stream()
                                .filter(subject -> !history.foundIn(subject, Place.WAITING)
                                        && !history.foundIn(subject, Place.DEAD_LETTER))
                                .toList()))
                .orElseGet(() -> withstood(fault, filled, subjects));
    }

    private Judgement withstood(String fault, Filled filled, List<String> subjects) {
        if (filled.refused() || !subjects.stream().allMatch(this::accepted)) {
            return refuted(fault + " Publishes were refused, and all that was accepted is still there.");
        }
        if (subjects.stream().allMatch(subject -> history.has(Delivered.class, subject))) {
            return history.has(Triggered.class)
                    ? Judgement.notApplicable("The target's own consumer took every message at once, so none waited.")
                    : refuted(fault + " The target then got them all.");
        }
        if (subjects.stream().anyMatch(subject -> history.foundIn(subject, Place.DEAD_LETTER) || moved(subject))) {
            return refuted(fault + " What overflowed was dead-lettered.");
        }
        return filled.whole()
                ? Inconclusive.faultDidNotLand(history, "Nothing was refused or removed past " + filled.setting() + ".")
                : Judgement.blocked("limits.backlog messages did not reach " + filled.setting()
                        + ". Lower that for this run, or raise limits.backlog.");
    }

    /** A dead-letter queue that the target reads counts as one where messages wait. */
    private boolean moved(String subject) {
        return history.first(Delivered.class)
                .filter(ordinary -> history.events(Found.class, subject)
                        .anyMatch(found ->
                                found.place() == Place.WAITING && !found.where().equals(ordinary.destination())))
                .isPresent();
    }

    private boolean accepted(String subject) {
        return history.has(Triggered.class, subject)
                ? history.succeeded(subject)
                : history.events(NotAccepted.class)
                        .noneMatch(refused -> refused.message().equals(subject));
    }

    private Judgement refuted(String summary) {
        return Witness.refute(
                history,
                history.entries(Event.Origin.class).filter(sent -> sent.event().role() == Role.SUBJECT),
                history.entries(Filled.class),
                summary);
    }
}
