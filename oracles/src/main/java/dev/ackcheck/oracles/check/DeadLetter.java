package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Attempts;
import dev.ackcheck.oracles.history.Cue.Healed;
import dev.ackcheck.oracles.history.Cue.LetterRead;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.Work;
import java.util.List;

/** dead-letter: confirms when a dead letter lacks what an operator needs, or its redrive repeats or loses an effect. */
final class DeadLetter {
    private final History history;
    private final History failing;
    private final History healed;
    private final Ledger ledger;
    private final Findings findings;

    DeadLetter(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
        failing = history.before(Healed.class);
        healed = history.since(Healed.class);
        findings = new Findings(history, ledger);
    }

    Judgement judge() {
        List<String> dead = failing.events(LetterRead.class)
                .map(LetterRead::message)
                .filter(message -> failing.has(EffectFailed.class, message))
                .distinct()
                .toList();
        if (dead.isEmpty()) {
            return noLetter();
        }
        List<LetterRead> letters = failing.events(LetterRead.class)
                .filter(letter -> letter.message().equals(dead.get(0)))
                .toList();
        addGaps(dead.get(0), letters);
        List<String> back = dead.stream()
                .filter(message -> healed.has(Delivered.class, message))
                .toList();
        ledger.effects().forEach(effect -> addHarm(back, effect));
        String fault = "A call failed until its message was a dead letter in "
                + letters.get(0).where() + "."
                + (back.isEmpty() ? "" : " It was healed, and " + back.size() + " dead letter(s) were sent back.");
        return findings.conclude(fault)
                .or(() -> Inconclusive.unsettled(healed))
                .orElseGet(
                        () -> back.equals(dead) && back.stream().allMatch(ledger.work()::done)
                                ? Witness.refute(
                                        history,
                                        Healed.class,
                                        fault
                                                + " The letter has the payload, the reason and the attempt count, and every effect applied once.")
                                : Judgement.inconclusive(
                                        Cause.MESSAGE_PARKED,
                                        "A message that was sent back was not delivered, or was put aside again. The history shows where it went."));
    }

    private Judgement noLetter() {
        if (!ledger.all(Fate.DEAD_LETTERED).isEmpty()) {
            return Judgement.blocked(
                    "The dead letters could not be read. If the target consumes them itself, turn that off for this run.");
        }
        boolean droppedOrLooped = history.has(EffectFailed.class)
                && history.sentAs(Role.POISON).stream()
                        .anyMatch(poison -> ledger.fateOf(poison) == Fate.LOST
                                || Attempts.at(poison, history).endless());
        return droppedOrLooped
                ? Judgement.notApplicable(
                        "A failing message is dropped or tried without end, so there is no dead letter; see V293.")
                : Inconclusive.faultDidNotLand(
                        history, "No failing message became a dead letter. Check consumes.dead-letter, and see V293.");
    }

    private void addGaps(String message, List<LetterRead> letters) {
        if (letters.stream().noneMatch(LetterRead::payload)) {
            findings.add(new Defect(Symptom.LOSS, null, findings.grave()), message, "The letter lacks the payload.");
        }
        LetterFields fields = LetterFields.of(letters);
        List<String> lacking =
                fields.lacking(failing.events(EffectFailed.class, message).count());
        if (!lacking.isEmpty()) {
            findings.add(
                    new Defect(Symptom.LOSS, null, Severity.LOW),
                    message,
                    "The letter lacks %s; it adds %s to the message."
                            .formatted(String.join(" and ", lacking), fields.names()));
        }
    }

    private void addHarm(List<String> back, Terms.EffectTerms effect) {
        Work work = ledger.work();
        back.stream()
                .filter(message ->
                        work.extra(message, effect) > 0 && new Work(healed).applied(message, effect.name()) > 0)
                .findFirst()
                .ifPresent(message -> findings.add(
                        new Defect(Symptom.DUPLICATE, effect.name(), Severity.HIGH),
                        message,
                        "\"%s\" had applied before the failure, and the redrive applied it again."
                                .formatted(effect.name())));
        back.stream()
                .filter(message -> work.missing(message, effect) > 0
                        && healed.has(Settled.class)
                        && letGo(message)
                        && !(effect.observedOnly() && history.has(Exited.class)))
                .findFirst()
                .ifPresent(message -> findings.addAbsence(
                        new Defect(Symptom.LOSS, effect.name(), findings.grave()),
                        message,
                        "The redriven message %s was acked, and \"%s\" never applied."
                                .formatted(message, effect.name())));
    }

    /** Its first dead letter may still be there. */
    private boolean letGo(String message) {
        return healed.has(Acked.class, message)
                && !healed.has(Rejected.class, message)
                && !healed.has(Published.class, message)
                && history.events(Found.class, message).allMatch(found -> found.place() == Place.DEAD_LETTER);
    }
}
