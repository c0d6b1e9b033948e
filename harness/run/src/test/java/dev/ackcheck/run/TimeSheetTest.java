package dev.ackcheck.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Terms;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TimeSheetTest {
    @Test
    void splitsATrialIntoPhasesThatAddUpAndCountsOverlappingStartsOnce() {
        History history = new History(
                new Terms("t", null, Play.Kind.CONTROL.play(), List.of(), 5, false, Pace.QUICK, 0),
                List.of(
                        new Entry<>(1, 100, new Started(1)), new Entry<>(2, 200, new Started(2)),
                        new Entry<>(3, 600, new BecameReady(1)), new Entry<>(4, 700, new BecameReady(2)),
                        new Entry<>(5, 2000, new Settled(1000)),
                                new Entry<>(6, 2040, new Found("m", Event.Place.WAITING, "q"))));

        assertThat(TimeSheet.phasesOf(history, 2050))
                .isEqualTo(Map.of("set-up", 100L, "starts", 600L, "play", 300L, "quiet", 1000L, "clean-up", 50L));
    }
}
