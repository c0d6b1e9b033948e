package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Baseline;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Lease;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.Work;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges the run with no fault. Nothing else is judged unless it passes. */
public final class Control {
    private final History history;
    private final Work work;
    private final String source;
    private final List<String> messages;

    /** Reads the control run of a target that consumes from {@code source}. */
    public Control(History history, String source) {
        this.history = history;
        this.source = source;
        work = new Work(history);
        messages = history.goodMessages();
    }

    /** Why the control failed, or nothing if it passed. */
    public Optional<Judgement> failure() {
        return Inconclusive.spoiled(history)
                .or(() -> Inconclusive.gaveUp(history))
                .or(() -> messages.stream()
                        .flatMap(message -> new ControlDiagnosis(history, work, source).of(message).stream())
                        .findFirst())
                // Each group has its own delivery, which would pass for a repeat.
                .or(this::severalGroups)
                .or(this::unclean)
                .or(() -> Inconclusive.statesDiffer(history))
                .or(() -> history.terms().effects().stream()
                        .flatMap(effect -> countOff(effect).stream())
                        .findFirst())
                .or(() -> Inconclusive.unfinished(history, new Ledger(history)));
    }

    /** The effects that happened, but never with an id. */
    public List<String> nameless() {
        return history.events(EffectLackedId.class)
                .map(EffectLackedId::effect)
                .filter(effect -> history.has(Spoiled.class)
                        || messages.stream().allMatch(message -> work.applied(message, effect) == 0))
                .distinct()
                .toList();
    }

    /** A target that does not simply handle a good message would make every fault look like the cause of that. */
    private Optional<Judgement> unclean() {
        return messages.stream()
                .flatMap(
                        message -> Stream.ofNullable(
                                        history.has(Rejected.class, message)
                                                ? "rejected"
                                                : history.foundIn(message, Place.DEAD_LETTER)
                                                        ? "dead-lettered"
                                                        : history.mostDeliveries(message) > 1
                                                                ? "delivered again"
                                                                : null)
                                .map(
                                        what -> Judgement.inconclusive(
                                                Cause.CONTROL_NOT_CLEAN,
                                                "With no fault, the good message " + message + " was " + what + ". "
                                                        + ControlDiagnosis.unmatchedCalls(history)
                                                                .orElse(
                                                                        "Give consumes.message what the target expects, and each stub an answer that it accepts."))))
                .findFirst();
    }

    private Optional<Judgement> severalGroups() {
        List<String> groups = groups();
        return groups.size() < 2
                ? Optional.empty()
                : Optional.of(Judgement.inconclusive(
                        Cause.SEVERAL_GROUPS,
                        "The target reads " + source + " in the groups " + groups
                                + ". Name the one to judge in consumes.group."));
    }

    private Optional<Judgement> countOff(Terms.EffectTerms effect) {
        int expected = expected(effect);
        return messages.stream()
                .filter(message -> work.applied(message, effect.name()) != expected)
                .findFirst()
                .map(message -> Judgement.inconclusive(
                        Cause.EFFECT_COUNT_OFF,
                        "With no fault, \"%s\" applied %d times for message %s, against %d expected. Narrow the effect's pattern, or correct its expect."
                                .formatted(effect.name(), work.applied(message, effect.name()), message, expected)));
    }

    private int expected(Terms.EffectTerms effect) {
        return effect.expected() > 0
                ? effect.expected()
                : messages.stream()
                        .mapToInt(message -> work.applied(message, effect.name()))
                        .min()
                        .orElse(1);
    }

    private List<String> groups() {
        return history.events(Acked.class)
                .filter(ack -> ack.destination().equals(source))
                .map(Acked::group)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** What a passed control run teaches. */
    public Baseline baseline() {
        Map<String, Integer> expected = new LinkedHashMap<>();
        history.terms().effects().forEach(effect -> expected.put(effect.name(), expected(effect)));
        Timings timings = new Timings(history);
        return new Baseline(
                expected,
                timings.handling(),
                timings.ackLatency(),
                timings.pace(),
                history.events(Delivered.class)
                        .anyMatch(delivery ->
                                delivery.autoAck() && delivery.destination().equals(source)),
                timings.acksFirst(),
                timings.afterAck(),
                history.events(Subscribed.class)
                        .anyMatch(event ->
                                event.exclusive() && event.destination().equals(source)),
                groups().stream().findFirst().orElse(null),
                history.clients(),
                outlets(history),
                // A lease that is lengthened for every message is really the longer one.
                Lease.in(history, Math::max));
    }

    static Set<String> outlets(History history) {
        return Stream.of(
                        history.events(Published.class).map(Published::destination),
                        history.events(Called.class).map(Called::request),
                        history.events(Found.class).map(Found::where))
                .flatMap(Function.identity())
                .collect(Collectors.toSet());
    }
}
