package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.CommitHeld;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Released;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.RowsAre;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** V300: confirms when a fault leaves a row with no event, or an event with no row. */
final class DualWrite {
    private final History history;
    private final Ledger ledger;
    private final Play play;

    DualWrite(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
        play = history.play();
    }

    Judgement judge() {
        Optional<String> struck =
                history.sentAs(Role.SUBJECT).stream().filter(this::landed).findFirst();
        if (struck.isEmpty()) {
            return Inconclusive.faultDidNotLand(history, "Neither a publish nor a commit was kept from its server.");
        }
        String subject = struck.get();
        List<String> rows = history.first(RowsAre.class).orElseThrow().effects();
        Map<Boolean, List<Terms.EffectTerms>> isRow =
                ledger.effects().stream().collect(Collectors.partitioningBy(effect -> rows.contains(effect.name())));
        boolean written = anyApplied(subject, isRow.getOrDefault(true, List.of()));
        boolean announced = anyApplied(subject, isRow.getOrDefault(false, List.of()));
        List<Terms.EffectTerms> unsent = isRow.getOrDefault(false, List.of()).stream()
                .filter(event -> written && ledger.work().missing(subject, event) > 0)
                .toList();
        boolean apart = !unsent.isEmpty() || (announced && !written);
        Optional<Judgement> doubt = Inconclusive.unsettled(history)
                .or(() -> Inconclusive.nameless(history))
                .or(() -> apart ? Inconclusive.parked(history, List.of(subject)) : Optional.empty());
        if (doubt.isPresent()) {
            return doubt.get();
        }
        Findings findings = new Findings(history, ledger);
        unsent.forEach(event -> findings.addAbsence(
                new Defect(Symptom.LOSS, event.name(), findings.grave()),
                List.of(subject),
                "The row of message %s is committed, and \"%s\" never followed (%s)."
                        .formatted(subject, event.name(), findings.watched())));
        if (announced && !written) {
            findings.addAbsence(
                    new Defect(Symptom.PHANTOM, rows.get(0), Severity.HIGH),
                    List.of(subject),
                    "The event of message %s is out, and \"%s\" never applied (%s)."
                            .formatted(subject, rows.get(0), findings.watched()));
        }
        return findings.conclude(fault())
                .orElseGet(() -> Witness.refute(
                        history,
                        history.entries(Event.Origin.class, subject),
                        history.entries(Settled.class),
                        fault()
                                + (written
                                        ? " In the end there were both the row and its event."
                                        : " In the end there was neither a row nor an event.")));
    }

    private boolean anyApplied(String subject, List<Terms.EffectTerms> effects) {
        return effects.stream().anyMatch(effect -> ledger.work().applied(subject, effect.name()) > 0);
    }

    private boolean landed(String subject) {
        if (play.is(Play.Kind.STOPPED)) {
            return BrokerPause.triggeredInOutage(history, subject);
        }
        if (play.is(Play.Kind.BETWEEN_COMMITS)) {
            return history.has(Released.class) && history.before(Released.class).has(CommitHeld.class);
        }
        return play.is(Play.Kind.FAIL)
                ? history.has(EffectFailed.class, subject)
                : OutboxRelay.droppedPublish(history, subject);
    }

    private String fault() {
        if (play.is(Play.Kind.STOPPED)) {
            return "The target was triggered while the broker was down, and the broker came back.";
        }
        if (play.is(Play.Kind.BETWEEN_COMMITS)) {
            return "The target was killed before its write to the outbox had committed.";
        }
        return play.is(Play.Kind.FAIL)
                ? "A COMMIT was made to fail."
                : "The target was killed while a publish was on its way to the broker.";
    }
}
