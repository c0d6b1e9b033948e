package dev.ackcheck.trial;

import dev.ackcheck.oracles.schedule.Course;
import dev.ackcheck.spec.Incident;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What singles a trial's subject out from an ordinary one.
 *
 * @param course how often each effect applies for the incident's message, once that is known
 * @param pause is told what is up just before the first fault, and the trial waits until it returns
 */
public record Focus(
        @Nullable Incident incident,
        Map<String, Integer> course,
        @Nullable Consumer<String> pause) {
    public static final Focus NONE = new Focus(null, Map.of(), null);

    public Focus following(Course learnt) {
        return new Focus(incident, learnt.calls(), pause);
    }
}
