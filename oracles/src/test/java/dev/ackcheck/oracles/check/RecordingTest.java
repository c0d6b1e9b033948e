package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.TIMED_OUT;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.historyOf;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.schedule.Course;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordingTest {
    private static Recording recording(Object... steps) {
        return new Recording(historyOf(sent("k", Role.SUBJECT), List.of(steps)), List.of());
    }

    private static Judgement failure(Object... steps) {
        return recording(steps).failure(null).orElseThrow();
    }

    @Test
    void passesIfTheMessageDoesTheSameEachTime() {
        Recording once = recording(handled(1, "k"), SETTLED);
        Course twice = recording(handled(1, "k"), charged(1, "k"), SETTLED).course();
        assertThat(once.failure(null)).isEmpty();
        assertThat(once.failure(once.course())).isEmpty();
        assertInconclusive(
                once.failure(twice).orElseThrow(),
                Cause.EFFECT_COUNT_OFF,
                "2 time(s), and in the next trial \"charge\" 1");
    }

    @Test
    void namesHowFarTheMessageGot() {
        assertInconclusive(failure(TIMED_OUT), Cause.TIMED_OUT);
        assertInconclusive(failure(SETTLED), Cause.NEVER_DELIVERED);
        assertInconclusive(failure(delivered(1, "k"), charged(1, "k"), SETTLED), Cause.NEVER_ACKED);
        assertInconclusive(failure(delivered(1, "k"), acked(1, "k"), SETTLED), Cause.EFFECT_NOT_MATCHED);
        assertInconclusive(failure(handled(1, "k")), Cause.NOT_SETTLED);
    }
}
