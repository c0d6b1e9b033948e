package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.FastForwarded;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.GaveUp;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.Event.WaitSkipped;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.schedule.StatePath;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The reasons, shared by all checkers, why a history proves nothing. */
final class Inconclusive {
    private Inconclusive() {}

    static Optional<Judgement> spoiled(History history) {
        return history.first(Spoiled.class)
                .map(event -> Judgement.inconclusive(event.cause(), event.detail()))
                .or(() -> bypass(history));
    }

    private static Optional<Judgement> bypass(History history) {
        Set<String> delivered = new HashSet<>();
        for (Event.AboutMessage event : history.events(Event.AboutMessage.class).toList()) {
            if (event instanceof Delivered || event instanceof Triggered) {
                delivered.add(event.message());
            } else if ((event instanceof EffectArrived || event instanceof EffectApplied)
                    && !delivered.contains(event.message())) {
                return Optional.of(Judgement.inconclusive(
                        Cause.TAP_BYPASSED,
                        "Message " + event.message() + " had an effect though the tap never saw it delivered."
                                + " Point every broker connection of the target at ${broker.url}."));
            }
        }
        return Optional.empty();
    }

    static Judgement faultDidNotLand(History history, String what) {
        return gaveUp(history)
                .orElseGet(() -> Judgement.inconclusive(
                        Cause.FAULT_DID_NOT_LAND,
                        what + " The history and the target's output show what happened instead."));
    }

    static Judgement noCallFailed(History history) {
        return faultDidNotLand(history, "No call came that could be failed.");
    }

    static Optional<Judgement> gaveUp(History history) {
        return history.first(GaveUp.class).map(event -> Judgement.inconclusive(event.cause(), event.detail()));
    }

    /** What keeps a history with no proven defect from being a refutation. */
    static Optional<Judgement> unfinished(History history, Ledger ledger) {
        return gaveUp(history)
                .or(() -> redeliveredEarly(
                        history,
                        ledger.all(Fate.PARKED).stream()
                                .filter(message -> !history.foundIn(message, Place.WAITING))
                                .toList()))
                .or(() -> parked(history, ledger.all(Fate.PARKED)))
                .or(() -> unsettled(history))
                .or(
                        () -> ledger.all(Fate.UNPROVEN).stream()
                                .findFirst()
                                .map(
                                        message -> Judgement.inconclusive(
                                                Cause.LOSS_UNPROVEN,
                                                "No effect was seen for message " + message
                                                        + ", but what is only watched, such as a log line, can go unseen when its process dies,"
                                                        + " and a broker can drop what it never delivered. Declare an http effect to settle it.")));
    }

    static Optional<Judgement> parked(History history, List<String> messages) {
        return messages.stream()
                .flatMap(message -> history.events(Found.class, message))
                .findFirst()
                .map(
                        found -> Judgement.inconclusive(
                                Cause.MESSAGE_PARKED,
                                "Message " + found.message() + " was never finished, "
                                        + (found.place() == Place.WAITING
                                                ? "and was still unacked in " + found.where()
                                                        + ". If the target is backing off, raise limits.horizon;"
                                                        + " otherwise make it ack or reject every message, also on an error."
                                                : "but may live on in " + found.where()
                                                        + ". If it moves on from there later, raise limits.horizon;"
                                                        + " if that is a dead-letter queue, name it in consumes.dead-letter; if nothing reads it, the message is lost.")));
    }

    /** What arrived with no id may be what seems to be missing. */
    static Optional<Judgement> nameless(History history) {
        return history.first(EffectLackedId.class)
                .map(
                        event -> Judgement.inconclusive(
                                Cause.EFFECT_WITHOUT_ID,
                                "\"" + event.effect()
                                        + "\" arrived with no id that ties it to a request. Put ${id} in a part of trigger.body that the target passes on."));
    }

    /** A state is judged by its value, so every message must leave the same. */
    static Optional<Judgement> statesDiffer(History history) {
        Map<String, Set<String>> ends = new TreeMap<>();
        history.goodMessages().forEach(message -> StatePath.of(history, message)
                .forEach((effect, path) ->
                        ends.computeIfAbsent(effect, name -> new TreeSet<>()).add(path.end())));
        return ends.entrySet().stream()
                .filter(effect -> effect.getValue().size() > 1)
                .findFirst()
                .map(effect -> Judgement.inconclusive(
                        Cause.EFFECT_COUNT_OFF,
                        "With no fault, like messages left \"%s\" at %s. Select only what follows from the message, with no times or serial numbers."
                                .formatted(effect.getKey(), String.join(" and at ", effect.getValue()))));
    }

    static Optional<Judgement> unsettled(History history) {
        return history.has(Settled.class) || history.has(GaveUp.class)
                ? gaveUp(history)
                : Optional.of(Judgement.inconclusive(
                        Cause.NOT_SETTLED,
                        "The target did not finish its work. If it is only slow, raise limits.horizon."));
    }

    /** A dead process may hold a lease of its own, which a real redelivery would have outlasted. */
    static Optional<Judgement> redeliveredEarly(History history, Collection<String> victims) {
        History afterwards = history.since(FastForwarded.class);
        return victims.stream()
                .filter(message -> afterwards.has(Delivered.class, message))
                .findFirst()
                .map(message -> Judgement.inconclusive(
                        Cause.NEEDS_REAL_TIME,
                        "Message " + message
                                + " was redelivered early and then not finished. Run with --real-time to settle it."))
                .or(() -> afterSkippedWait(history, victims));
    }

    /** What the target keeps by a clock of its own has not aged with the skip. A poison fails whenever it comes. */
    private static Optional<Judgement> afterSkippedWait(History history, Collection<String> victims) {
        return history.entries(WaitSkipped.class)
                .filter(skip -> skip.event().millis() > 0)
                .findFirst()
                .flatMap(
                        skip -> victims.stream()
                                .filter(message -> !history.sentAs(Role.POISON).contains(message)
                                        && history.after(skip.seq()).has(Delivered.class, message))
                                .findFirst()
                                .map(
                                        message -> Judgement.inconclusive(
                                                Cause.NEEDS_REAL_TIME,
                                                "Message " + message + " came again "
                                                        + Findings.seconds(
                                                                skip.event().millis())
                                                        + " early, and was then not finished. To settle it, make that timeout or backoff shorter than limits.horizon, as by ${lease.s}.")));
    }

    /** Whether a first pass skipped time that a refutation would have to sit through. */
    static boolean hurried(History history) {
        return history.terms().pace() == Pace.PROVISIONAL
                && (history.cutShort() || history.has(FastForwarded.class) || history.has(WaitSkipped.class));
    }

    static Judgement provisional() {
        return Judgement.inconclusive(
                Cause.PROVISIONAL, "Nothing was proved within the short windows, and only a patient play can refute.");
    }
}
