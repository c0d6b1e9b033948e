package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Event.CommitHeld;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.EventSeen;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.OutboxIs;
import dev.ackcheck.oracles.history.Event.PublishWithheld;
import dev.ackcheck.oracles.history.Event.Released;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Overtaking;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.Work;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** V301: confirms when an event in an outbox is lost, overtaken by a later one of its aggregate, or sent under a new id. */
final class OutboxRelay {
    private final History history;
    private final Ledger ledger;
    private final History duringFault;
    private final List<String> subjects;
    private final Play play;

    OutboxRelay(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
        duringFault = history.before(Released.class);
        subjects = history.sentAs(Role.SUBJECT);
        play = history.play();
    }

    static boolean droppedPublish(History history, String subject) {
        History during = history.before(Released.class);
        return history.has(Released.class) && during.has(PublishWithheld.class) && !new Work(during).done(subject);
    }

    Judgement judge() {
        if (subjects.isEmpty() || !landed(subjects.get(0)) || !subjects.stream().allMatch(this::committed)) {
            return Inconclusive.faultDidNotLand(history, "No committed event met the fault.");
        }
        Findings findings = new Findings(history, ledger);
        if (play.is(Play.Kind.TWO_UPDATES)) {
            addDisorder(findings);
        } else if (play.is(Play.Kind.BACKLOG)) {
            addReversal(findings);
        }
        if (history.has(Settled.class) && Inconclusive.nameless(history).isEmpty()) {
            addLosses(findings);
        }
        findings.addDuplicates(
                message -> history.events(EventSeen.class, message).allMatch(EventSeen::identified));
        return findings.conclude(fault())
                .or(() -> Inconclusive.unsettled(history))
                .or(() -> Inconclusive.nameless(history))
                .or(() -> Inconclusive.parked(
                        history,
                        subjects.stream()
                                .filter(subject -> !ledger.work().done(subject))
                                .toList()))
                .or(this::neverResent)
                .or(this::neverLooked)
                .or(this::resentUnlike)
                .orElseGet(() -> Witness.refute(
                        history,
                        Released.class,
                        fault()
                                + (history.has(EffectDeduplicated.class)
                                                || ledger.work().repeated()
                                        ? " An event was sent again as the same event, which is for its consumer to drop."
                                        : " Every event arrived, once and in order.")));
    }

    private boolean landed(String subject) {
        if (play.is(Play.Kind.PAUSED) || play.is(Play.Kind.CUT_OFF)) {
            return droppedPublish(history, subject);
        }
        return history.has(Released.class)
                && switch (play.kind()) {
                    case BEFORE_MARK -> duringFault.has(Killed.class) && new Work(duringFault).begun(subject);
                    case TWO_UPDATES ->
                        duringFault.has(EffectHeld.class, subject)
                                && duringFault.sentAs(Role.SUBJECT).size() == 2;
                    case BACKLOG ->
                        duringFault.has(EffectHeld.class)
                                && duringFault.sentAs(Role.SUBJECT).size() == 2;
                    default ->
                        duringFault.has(CommitHeld.class)
                                && duringFault.sentAs(Role.SUBJECT).size() == 2;
                };
    }

    private boolean committed(String message) {
        List<String> outbox = history.first(OutboxIs.class).orElseThrow().tables();
        return history.events(Stored.class, message).anyMatch(row -> outbox.contains(row.table()))
                || history.succeeded(message);
    }

    /** Only what arrives while the first is held counts: afterwards, two partitions may be read in either order. */
    private void addDisorder(Findings findings) {
        String first = subjects.get(0);
        String second = subjects.get(1);
        String effect = duringFault
                .events(EffectHeld.class, first)
                .findFirst()
                .orElseThrow()
                .effect();
        Work during = new Work(duringFault);
        // A second relay may have sent both, and one look may have found them in either order.
        if (during.applied(second, effect) > 0 && during.applied(first, effect) == 0) {
            addOvertaking(findings, effect);
        }
    }

    /** The tap and the broker must agree on the order, since each alone may mix up what goes to two partitions. */
    private void addReversal(Findings findings) {
        Set<String> pair = Set.copyOf(subjects);
        for (Terms.EffectTerms effect : ledger.effects()) {
            Optional<String> sentFirst = history.events(EffectArrived.class)
                    .filter(sent -> sent.effect().equals(effect.name()))
                    .map(EffectArrived::message)
                    .filter(pair::contains)
                    .findFirst();
            Optional<String> storedFirst = history.events(EffectApplied.class)
                    .filter(stored -> stored.effect().equals(effect.name()))
                    .map(EffectApplied::message)
                    .filter(pair::contains)
                    .findFirst();
            if (sentFirst.equals(storedFirst)
                    && sentFirst.filter(subjects.get(1)::equals).isPresent()) {
                addOvertaking(findings, effect.name());
            }
        }
    }

    private void addOvertaking(Findings findings, String effect) {
        findings.add(
                new Defect(Symptom.DISORDER, effect, Severity.HIGH),
                subjects.get(0),
                "\"%s\" arrived for message %s before it did for %s, the earlier update of the same aggregate."
                        .formatted(effect, subjects.get(1), subjects.get(0)));
    }

    private Optional<Judgement> neverResent() {
        return play.is(Play.Kind.BEFORE_MARK)
                        && !history.since(Released.class).has(EffectArrived.class, subjects.get(0))
                ? Optional.of(
                        Judgement.inconclusive(
                                Cause.FAULT_DID_NOT_LAND,
                                "The event was not sent again after the kill. If the relay takes over claims by their age, raise limits.horizon above that."))
                : Optional.empty();
    }

    private Optional<Judgement> neverLooked() {
        return Optional.of(new Overtaking(duringFault, subjects.get(subjects.size() - 1)))
                .filter(later -> play.is(Play.Kind.LATE_COMMIT) && later.committed() && !later.relayHadItsTurn())
                .map(
                        later -> Judgement.inconclusive(
                                Cause.FAULT_DID_NOT_LAND,
                                "The relay did not look at its outbox between the two commits. If it is only slow, raise limits.horizon."));
    }

    private void addLosses(Findings findings) {
        for (Terms.EffectTerms effect : ledger.effects()) {
            List<String> victims = subjects.stream()
                    .filter(subject -> ledger.work().missing(subject, effect) > 0 && !history.has(Found.class, subject))
                    .toList();
            findings.addAbsence(
                    new Defect(Symptom.LOSS, effect.name(), findings.grave()),
                    victims,
                    "\"%s\" never arrived for %s, though its row was committed (%s)."
                            .formatted(effect.name(), Findings.name(victims), findings.watched()));
        }
    }

    /** With no identity declared, only an exact copy is known to be the same event. */
    private Optional<Judgement> resentUnlike() {
        return ledger.effects().stream()
                .filter(effect -> ledger.repeating(effect).stream()
                        .anyMatch(message -> history.events(EventSeen.class, message)
                                        .filter(seen -> seen.effect().equals(effect.name()))
                                        .map(EventSeen::digest)
                                        .distinct()
                                        .count()
                                > ledger.work().due(message, effect)))
                .findFirst()
                .map(
                        effect -> Judgement.inconclusive(
                                Cause.EFFECT_WITHOUT_ID,
                                "\"" + effect.name()
                                        + "\" was sent again, and not as an exact copy. Give it an identity: the header or field that holds the event's id."));
    }

    private String fault() {
        return switch (play.kind()) {
            case BEFORE_MARK ->
                "The target was killed after it had sent an event, and before it could commit anything more.";
            case TWO_UPDATES ->
                "One aggregate was updated twice under four relays, and the first event was held on its way.";
            case CUT_OFF -> "The connection to the broker broke with a publish on its way.";
            case BACKLOG -> "One aggregate was updated twice while the relay was busy.";
            case LATE_COMMIT -> "One transaction wrote its event first, and committed after a later one.";
            default -> "The broker did not confirm a publish, and the target was killed.";
        };
    }
}
