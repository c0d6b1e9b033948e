package dev.ackcheck.oracles.schedule;

import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.historyOf;
import static dev.ackcheck.oracles.check.Histories.withEffects;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.StateSeen;
import java.util.List;
import org.junit.jupiter.api.Test;

class CourseTest {
    private static Course course(List<String> rows, Object... steps) {
        return Course.of(withEffects(historyOf(steps), 1, "mail", "charge"), "k", rows);
    }

    @Test
    void listsTheJudgedEffectsInTheOrderInWhichTheyCame() {
        Course course =
                course(List.of(), new EffectArrived(1, "k", "audit"), called("k"), charged(1, "k"), charged(1, "k"));
        assertThat(course).hasToString("\"charge\" 2 time(s), \"mail\" 0 time(s)");
        assertThat(course.calls()).containsExactly(entry("charge", 2), entry("mail", 0));
    }

    @Test
    void oneCommitMayApplySeveralRowsAndALaterOneNone() {
        Event mail = new EffectApplied(1, "k", "mail");
        Course course = course(
                List.of("charge"),
                new EffectArrived(1, "k", "mail"),
                called("k"),
                charged(1, "k"),
                charged(1, "k"),
                called("k"),
                mail,
                new StateSeen("k", "mail", "sent"));
        assertThat(course.times()).containsEntry("charge", 2);
        assertThat(course.calls()).containsEntry("charge", 1);
    }

    @Test
    void aStateTakesEveryCommitUpToItsLastValue() {
        Course course = course(
                List.of("charge"),
                called("k"),
                new StateSeen("k", "charge", "pending"),
                called("k"),
                new StateSeen("k", "charge", "paid"));
        assertThat(course.calls()).containsEntry("charge", 2);
        assertThat(course.states()).containsEntry("charge", new StatePath(List.of("pending", "paid")));
    }
}
