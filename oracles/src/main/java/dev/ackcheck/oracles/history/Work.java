package dev.ackcheck.oracles.history;

import dev.ackcheck.oracles.history.Event.Due;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectUndone;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How far each message's effects have got. */
public final class Work {
    private record Key(String message, String effect) {}

    private final List<Terms.EffectTerms> effects;
    private final Map<Key, Integer> applied = new HashMap<>();
    private final Map<Key, Integer> answered = new HashMap<>();

    private final Map<Key, Integer> due = new HashMap<>();

    public Work(History history) {
        history.events(Due.class).forEach(event -> due.put(new Key(event.message(), event.effect()), event.times()));
        effects = history.terms().effects();
        history.events(EffectApplied.class)
                .forEach(event -> applied.merge(new Key(event.message(), event.effect()), 1, Integer::sum));
        answered.putAll(applied);
        history.events(EffectUndone.class)
                .forEach(event -> applied.merge(new Key(event.message(), event.effect()), -1, Integer::sum));
        history.events(EffectDeduplicated.class)
                .filter(event -> !event.first().equals(event.message()))
                .forEach(event -> answered.merge(new Key(event.message(), event.effect()), 1, Integer::sum));
    }

    public int applied(String message, String effect) {
        return applied.getOrDefault(new Key(message, effect), 0);
    }

    public int missing(String message, Terms.EffectTerms effect) {
        return Math.max(0, due(message, effect) - applied(message, effect.name()));
    }

    public int extra(String message, Terms.EffectTerms effect) {
        return Math.max(0, applied(message, effect.name()) - due(message, effect));
    }

    /** Whether any effect of any message has applied too often. */
    public boolean repeated() {
        return applied.keySet().stream()
                .anyMatch(key -> effects.stream().anyMatch(effect -> extra(key.message(), effect) > 0));
    }

    public boolean begun(String message) {
        return effects.stream().anyMatch(effect -> applied(message, effect.name()) > 0);
    }

    public boolean done(String message) {
        return effects.stream().allMatch(effect -> missing(message, effect) == 0);
    }

    /** Whether the target has done its part, even if a sink dropped a call for bearing another message's key. */
    public boolean answered(String message) {
        return effects.stream()
                .allMatch(effect -> answered.getOrDefault(new Key(message, effect.name()), 0) >= due(message, effect));
    }

    public int due(String message, Terms.EffectTerms effect) {
        return due.getOrDefault(new Key(message, effect.name()), Math.max(1, effect.expected()));
    }
}
