package dev.ackcheck.trial;

import dev.ackcheck.oracles.schedule.Course;
import dev.ackcheck.spec.Incident;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What singles a trial's subject out from an ordinary one.
 *
 * @param course what the incident's message does, once that is known
 * @param pause is told what is up just before the first fault, and the trial waits until it returns
 */
public record Focus(
        @Nullable Incident incident,
        Course course,
        @Nullable Consumer<String> pause) {
    public static final Focus NONE = on(null, null);

    public static Focus on(@Nullable Incident incident, @Nullable Consumer<String> pause) {
        return new Focus(incident, Course.UNKNOWN, pause);
    }

    public Focus following(Course learnt) {
        return new Focus(incident, learnt, pause);
    }
}
