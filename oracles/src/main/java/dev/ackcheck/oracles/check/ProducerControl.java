package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Baseline;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.Work;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Judges the run in which a target is triggered with no fault. */
public final class ProducerControl {
    private final History history;
    private final Work work;
    private final List<String> messages;
    private final boolean consumesToo;

    /** In a target that also consumes, an effect that its trigger does not produce is its consumer's. */
    public ProducerControl(History history, boolean consumesToo) {
        this.history = history;
        this.consumesToo = consumesToo;
        work = new Work(history);
        messages = history.goodMessages();
    }

    /** Why the control failed, or nothing if it passed. */
    public Optional<Judgement> failure() {
        return Inconclusive.spoiled(history)
                .or(() -> Inconclusive.gaveUp(history))
                .or(() -> messages.stream()
                        .flatMap(message -> unanswered(message).stream())
                        .findFirst())
                .or(() -> Inconclusive.statesDiffer(history))
                .or(() -> (own().isEmpty() || !consumesToo ? history.terms().effects() : own())
                        .stream().flatMap(effect -> off(effect).stream()).findFirst())
                .or(() -> Optional.of(
                                Judgement.inconclusive(
                                        Cause.EFFECT_NOT_MATCHED,
                                        "Every publishes effect came only after a delivery. Declare the one that the trigger itself sends."))
                        .filter(none -> own().isEmpty()));
    }

    private Optional<Judgement> unanswered(String message) {
        Optional<TriggerAnswered> answer =
                history.events(TriggerAnswered.class, message).findFirst();
        return answer.filter(given -> given.reply() == Reply.SUCCESS).isPresent()
                ? Optional.empty()
                : Optional.of(
                        Judgement.inconclusive(
                                Cause.TRIGGER_FAILED,
                                "With no fault, the trigger got "
                                        + answer.map(TriggerAnswered::detail).orElse("no answer")
                                        + ". Give it the request that the target expects; if the target was still starting, set ready."));
    }

    private Optional<Judgement> off(Terms.EffectTerms effect) {
        String name = '"' + effect.name() + '"';
        if (applied(effect).min().orElse(0) > 0) {
            return applied(effect).allMatch(count -> count == expected(effect))
                    ? Optional.empty()
                    : Optional.of(Judgement.inconclusive(
                            Cause.EFFECT_COUNT_OFF,
                            "With no fault, " + name + " did not arrive " + expected(effect)
                                    + " time(s) for each trigger. Correct its expect."));
        }
        if (history.events(EffectLackedId.class)
                .anyMatch(event -> event.effect().equals(effect.name()))) {
            return Optional.of(
                    Judgement.inconclusive(
                            Cause.EFFECT_WITHOUT_ID,
                            name
                                    + " arrived, but carries no ${id}. Put ${id} in a part of trigger.body that the target passes on, or point trigger.id-from at an id in the answer that the message bears too."));
        }
        if (history.events(EffectDeduplicated.class)
                .anyMatch(repeat -> !repeat.first().equals(repeat.message()))) {
            return Optional.of(Judgement.inconclusive(
                    Cause.CONSTANT_KEY,
                    "Different messages sent " + name
                            + " under one identity. Name a field that is unique to an event."));
        }
        if (history.play().is(Play.Kind.CALL_CONTROL)) {
            return Optional.of(
                    Judgement.inconclusive(
                            Cause.EFFECT_NOT_MATCHED,
                            "The trigger succeeded, but " + name + " never followed. "
                                    + ControlDiagnosis.unmatchedCalls(history)
                                            .orElse(
                                                    "Pass ${http.url} to the target under env, and check the effect's pattern.")));
        }
        List<String> seen = history.events(Published.class)
                .map(Published::destination)
                .distinct()
                .toList();
        return Optional.of(
                Judgement.inconclusive(
                        Cause.EFFECT_NOT_MATCHED,
                        "The trigger succeeded, but " + name + " never arrived. "
                                + (seen.isEmpty()
                                        ? "Pass ${broker.url} to the target, and check that it publishes the id."
                                        : "The target published to " + String.join(", ", seen)
                                                + ". Name that in publishes, and list it in broker.topology if the target does not create it.")));
    }

    private IntStream applied(Terms.EffectTerms effect) {
        return messages.stream().mapToInt(message -> work.applied(message, effect.name()));
    }

    private int expected(Terms.EffectTerms effect) {
        return effect.expected() > 0 ? effect.expected() : applied(effect).min().orElse(1);
    }

    private List<Terms.EffectTerms> own() {
        History beforeDelivery = history.before(Delivered.class);
        return history.terms().effects().stream()
                .filter(effect -> applied(effect).sum() > 0)
                .filter(effect -> !consumesToo || left(beforeDelivery, effect) || !left(history, effect))
                .toList();
    }

    private static boolean left(History part, Terms.EffectTerms effect) {
        return part.events(EffectArrived.class).anyMatch(event -> event.effect().equals(effect.name()));
    }

    /** What a passed control run teaches. It expects only the trigger's own effects. */
    public Baseline baseline() {
        Map<String, Integer> expected = new LinkedHashMap<>();
        own().forEach(effect -> expected.put(effect.name(), expected(effect)));
        long slowest = messages.stream()
                .mapToLong(message -> history.millisOf(EffectApplied.class, message)
                                .max()
                                .orElse(0)
                        - history.millisOf(Triggered.class, message).min().orElse(0))
                .max()
                .orElse(0);
        return new Baseline(
                expected,
                Duration.ofMillis(slowest),
                Duration.ZERO,
                Duration.ZERO,
                false,
                false,
                Set.of(),
                false,
                null,
                history.clients(),
                Control.outlets(history),
                List.of());
    }
}
