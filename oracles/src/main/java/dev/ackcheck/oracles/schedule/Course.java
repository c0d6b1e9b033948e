package dev.ackcheck.oracles.schedule;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.Work;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a message does when nothing goes wrong.
 *
 * @param calls how often each effect applies for it, in the order in which they first come; 0 for one that it lacks
 */
public record Course(Map<String, Integer> calls) {
    public static Course of(History history, String message) {
        Work work = new Work(history);
        Map<String, Integer> calls = new LinkedHashMap<>();
        Stream.concat(
                        history.events(EffectArrived.class, message).map(EffectArrived::effect),
                        history.terms().effects().stream().map(Terms.EffectTerms::name))
                .filter(effect -> history.terms().effects().stream()
                        .anyMatch(judged -> judged.name().equals(effect)))
                .forEach(effect -> calls.putIfAbsent(effect, work.applied(message, effect)));
        return new Course(calls);
    }

    @Override
    public String toString() {
        return calls.entrySet().stream()
                .map(effect -> "\"" + effect.getKey() + "\" " + effect.getValue() + " time(s)")
                .collect(joining(", "));
    }
}
