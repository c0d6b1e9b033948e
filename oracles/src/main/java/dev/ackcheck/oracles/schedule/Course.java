package dev.ackcheck.oracles.schedule;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.StateSeen;
import dev.ackcheck.oracles.history.Event.StepTaken;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.Work;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a message does when nothing goes wrong. Effects are in the order in which they first come.
 *
 * @param times how often each effect applies for it; 0 for one that it lacks
 * @param calls how many calls or commits that takes
 * @param writes how often it takes each outward step that is no declared effect
 */
public record Course(
        Map<String, Integer> times,
        Map<String, Integer> calls,
        Map<String, StatePath> states,
        Map<String, Integer> writes) {
    public static final Course UNKNOWN = new Course(Map.of(), Map.of(), Map.of(), Map.of());

    /** Of the effects that are rows, one commit may apply several, or none. */
    public static Course of(History history, String message, Collection<String> rows) {
        Work work = new Work(history);
        List<String> judged =
                history.terms().effects().stream().map(Terms.EffectTerms::name).toList();
        Course course = new Course(
                new LinkedHashMap<>(), new LinkedHashMap<>(), StatePath.of(history, message), writes(history, message));
        Stream.concat(history.events(EffectArrived.class, message).map(EffectArrived::effect), judged.stream())
                .filter(judged::contains)
                .distinct()
                .forEach(effect -> {
                    course.times.put(effect, work.applied(message, effect));
                    course.calls.put(
                            effect,
                            rows.contains(effect) ? commits(history, message, effect) : work.applied(message, effect));
                });
        return course;
    }

    /** Only what every message of the run takes is sure to come for the next. */
    private static Map<String, Integer> writes(History history, String message) {
        Map<String, Integer> writes = new LinkedHashMap<>();
        history.events(StepTaken.class, message).forEach(taken -> writes.merge(taken.step(), 1, Integer::sum));
        for (String other : history.goodMessages()) {
            writes.replaceAll((step, times) -> (int) Math.min(
                    times,
                    history.events(StepTaken.class, other)
                            .filter(taken -> taken.step().equals(step))
                            .count()));
        }
        writes.values().removeIf(times -> times == 0);
        return writes;
    }

    private static int commits(History history, String message, String effect) {
        int arrived = 0;
        int needed = 0;
        for (Event event : history.events(Event.AboutMessage.class, message).toList()) {
            if (event instanceof EffectArrived commit && commit.effect().equals(effect)) {
                arrived++;
            } else if ((event instanceof EffectApplied applied
                            && applied.effect().equals(effect))
                    || (event instanceof StateSeen seen && seen.effect().equals(effect))) {
                needed = arrived;
            }
        }
        return needed;
    }

    @Override
    public String toString() {
        return times.entrySet().stream()
                .map(effect -> "\"" + effect.getKey() + "\" " + effect.getValue() + " time(s)")
                .collect(joining(", "));
    }
}
