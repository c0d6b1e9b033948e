package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Callee;
import dev.ackcheck.oracles.history.Cue.Filled;
import dev.ackcheck.oracles.history.Cue.GroupChanged;
import dev.ackcheck.oracles.history.Cue.Healed;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.BrokerInterrupted;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.CommitHeld;
import dev.ackcheck.oracles.history.Event.ConnectionsCut;
import dev.ackcheck.oracles.history.Event.ConnectorRestarted;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.ErrorInjected;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.FastForwarded;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.RowsDeleted;
import dev.ackcheck.oracles.history.Event.RowsUpdated;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.StepTaken;
import dev.ackcheck.oracles.history.Event.Terminated;
import dev.ackcheck.oracles.history.Event.WaitSkipped;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.Traces;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Collects the defects that one history proves, with a sentence and a witness for each. */
final class Findings {
    private final History history;
    private final Ledger ledger;
    private final List<Defect> defects = new ArrayList<>();
    private final List<String> sentences = new ArrayList<>();
    private final List<String> witnesses = new ArrayList<>();
    private final List<Judgement> unproven = new ArrayList<>();

    Findings(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
    }

    Severity grave() {
        return history.terms().critical() ? Severity.BLOCKER : Severity.HIGH;
    }

    Defect stall() {
        return new Defect(Symptom.STALL, null, grave());
    }

    void add(Defect defect, String witness, String sentence) {
        defects.add(defect);
        witnesses.add(witness);
        sentences.add(sentence);
    }

    /**
     * Adds a defect that rests on what did not happen. A first pass proves that only where its waits were whole, or
     * where the world is closed.
     */
    void addAbsence(Defect defect, List<String> victims, String sentence) {
        List<String> proved = history.terms().pace() != Pace.PROVISIONAL || !history.cutShort()
                ? victims
                : victims.stream()
                        .filter(message -> defect.symptom() == Symptom.LOSS && new Traces(history, message).none())
                        .toList();
        if (proved.size() < victims.size()) {
            unproven.add(Inconclusive.provisional());
        }
        addUnlessEarly(defect, proved, sentence);
    }

    /** Adds a defect of unfinished work, unless an early redelivery could explain all of it. */
    void addUnlessEarly(Defect defect, List<String> victims, String sentence) {
        victims.stream()
                .filter(message ->
                        Inconclusive.redeliveredEarly(history, List.of(message)).isEmpty())
                .findFirst()
                .ifPresentOrElse(
                        witness -> add(defect, witness, sentence + whereItLivesOn(defect, witness)),
                        () -> Inconclusive.redeliveredEarly(history, victims).ifPresent(unproven::add));
    }

    void addAbsence(Defect defect, String victim, String sentence) {
        addAbsence(defect, List.of(victim), sentence);
    }

    private String whereItLivesOn(Defect defect, String message) {
        List<String> places = new StoredWork(history).placesOf(message);
        return defect.symptom() != Symptom.LOSS || places.isEmpty()
                ? ""
                : " Its id is in " + String.join(" and ", places) + ", from where nothing took it up.";
    }

    void addDuplicates() {
        addDuplicates(message -> true);
    }

    void addDuplicates(Predicate<String> dueToFault) {
        addDuplicates(effect -> true, dueToFault);
    }

    void addDuplicates(Predicate<String> judged, Predicate<String> dueToFault) {
        ledger.effects().stream()
                .filter(effect -> judged.test(effect.name()))
                .forEach(effect -> addDuplicate(
                        effect,
                        ledger.repeating(effect).stream().filter(dueToFault).toList()));
    }

    private void addDuplicate(Terms.EffectTerms effect, List<String> repeated) {
        StandIns standIns = new StandIns(history);
        String name = effect.name();
        List<String> victims = repeated.stream()
                .filter(message -> standIns.askedBeforeRepeat(message, name).isEmpty())
                .toList();
        if (!victims.isEmpty()) {
            add(new Defect(Symptom.DUPLICATE, name, Severity.HIGH), victims.get(0), repeats(effect, victims));
        } else if (!repeated.isEmpty()) {
            unproven.add(Judgement.inconclusive(
                    Cause.DUPLICATE_UNPROVEN,
                    repeats(effect, repeated) + " But first the target called "
                            + standIns.askedBeforeRepeat(repeated.get(0), name).orElseThrow()
                            + ", whose stub always answers alike. If that undoes the effect or looks it up, the real service would prevent the repeat."
                            + " Give the stub its answer under after." + name + ", even if that is the same."));
        }
        standIns.hiddenRepeat(name)
                .ifPresent(reason -> unproven.add(Judgement.inconclusive(
                        Cause.DUPLICATE_UNPROVEN,
                        "A message came again and changed its row again, but \"" + name
                                + "\" can never count past one: " + reason
                                + ". Declare it as a state that selects what a repeat would change.")));
    }

    private String repeats(Terms.EffectTerms effect, List<String> victims) {
        return "\"%s\" applied %d times instead of %d for %s."
                .formatted(
                        effect.name(),
                        ledger.work().applied(victims.get(0), effect.name()),
                        ledger.work().due(victims.get(0), effect),
                        name(victims));
    }

    void addLosses() {

        for (Terms.EffectTerms effect : ledger.effects()) {
            List<String> victims = new ArrayList<>();
            for (String message : ledger.losing(effect)) {
                new StandIns(history)
                        .askedBeforeSkipping(message)
                        .ifPresentOrElse(
                                route -> unproven.add(Judgement.inconclusive(
                                        Cause.LOSS_UNPROVEN,
                                        "Message " + message
                                                + " came again and was let go unfinished. But first the target called "
                                                + route
                                                + ", whose stub may have told it that the work was done. Give the stub its answer for before, and under after."
                                                + effect.name() + " the one for afterwards.")),
                                () -> victims.add(message));
            }
            addAbsence(
                    new Defect(Symptom.LOSS, effect.name(), grave()),
                    victims,
                    "\"%s\" never applied for %s, which the broker no longer has (%s)."
                            .formatted(effect.name(), name(victims), watched()));
        }
    }

    /** A stall, if the restarted target never asked for a message that the broker still has. */
    void addIfStranded(String subject) {
        History afterKill = history.since(Killed.class);
        boolean stranded = afterKill.has(Stalled.class)
                && history.foundIn(subject, Place.WAITING)
                && !ledger.work().done(subject)
                && !history.has(Rejected.class, subject)
                && !history.has(Published.class, subject)
                && !afterKill.has(Delivered.class, subject);
        if (stranded) {
            history.provenStall()
                    .ifPresent(stalled -> addAbsence(
                            stall(),
                            subject,
                            "The restarted target did not ask for message %s in %s, though it drains when nothing is killed."
                                    .formatted(subject, seconds(stalled.quietMillis()))));
        }
    }

    String watched() {
        return "watched for "
                + seconds(history.first(Settled.class).map(Settled::quietMillis).orElse(0L))
                + " after a later message completed";
    }

    /** The confirmation, or else why a defect that was seen is not proved, or else nothing. */
    Optional<Judgement> conclude(String fault) {
        if (defects.isEmpty()) {
            return unproven.stream().findFirst();
        }
        Map<Symptom, String> shown = new HashMap<>();
        IntStream.range(0, defects.size())
                .forEach(i -> shown.putIfAbsent(defects.get(i).symptom(), witnesses.get(i)));
        List<Entry<?>> evidence = history.entries().stream()
                .filter(entry -> shown.values().stream().anyMatch(witness -> bearsOn(witness, entry.event())))
                .toList();
        return Optional.of(new Judgement(
                Verdict.CONFIRMED,
                fault + " " + String.join(" ", sentences),
                null,
                List.copyOf(defects),
                Map.of(),
                evidence));
    }

    private static boolean bearsOn(String witness, Event event) {
        if (event instanceof Callee.OfMessage call) {
            return call.message().equals(witness);
        }
        return event instanceof Event.AboutMessage about
                ? about.message().equals(witness) && !(event instanceof EffectArrived) && !(event instanceof StepTaken)
                : event instanceof Killed
                        || event instanceof ConnectionsCut
                        || event instanceof CommitHeld
                        || event instanceof ConnectorRestarted
                        || event instanceof RowsDeleted
                        || event instanceof RowsUpdated
                        || event instanceof ErrorInjected
                        || event instanceof Exited
                        || event instanceof FastForwarded
                        || event instanceof WaitSkipped
                        || event instanceof Stalled
                        || event instanceof GroupChanged
                        || event instanceof Filled
                        || event instanceof Healed
                        || event instanceof Terminated
                        || event instanceof BrokerInterrupted
                        || event instanceof BrokerRecovered;
    }

    static String name(List<String> messages) {
        return messages.size() == 1 ? "message " + messages.get(0) : messages.size() + " messages";
    }

    static String seconds(long millis) {
        return String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
    }
}
