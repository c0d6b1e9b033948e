package dev.ackcheck.oracles.history;

import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.historyOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Event.Due;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkTest {
    @Test
    void aCallDroppedForAnotherMessagesKeyIsAnsweredButNotDone() {
        Work work = new Work(historyOf(
                charged(1, "a"),
                new EffectDeduplicated(1, "b", "charge", "a"),
                new EffectDeduplicated(1, "c", "charge", "c")));
        assertThat(Stream.of("a", "b", "c").filter(work::answered)).containsExactly("a", "b");
        assertThat(Stream.of("a", "b", "c").filter(work::done)).containsExactly("a");
    }

    @Test
    void onlyAnApplicationBeyondWhatIsDueIsARepeat() {
        List<Event> twice = List.of(charged(1, "a"), charged(1, "a"));
        assertThat(new Work(historyOf(twice)).repeated()).isTrue();
        assertThat(new Work(historyOf(twice, new Due("a", "charge", 2))).repeated())
                .isFalse();
    }
}
