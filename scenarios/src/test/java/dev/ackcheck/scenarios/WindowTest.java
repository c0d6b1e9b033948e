package dev.ackcheck.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.WaitEnd;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WindowTest {
    private static final Window WINDOW = new Window(Duration.ofSeconds(3), Duration.ofSeconds(90), WaitEnd.HORIZON);

    @Test
    void onlyAPatientWaitReachesTheHorizon() {
        assertThat(Stream.of(Pace.values()).map(WINDOW::endAt))
                .containsExactly(WaitEnd.CUT_SHORT, WaitEnd.CUT_SHORT, WaitEnd.HORIZON);
    }

    @Test
    void aWaitThatProductionWouldEndIsWholeAtAnyPace() {
        Window grace = Window.fixed(Duration.ofSeconds(10), WaitEnd.GRACE);

        assertThat(Stream.of(Pace.values()).map(grace::endAt)).containsOnly(WaitEnd.GRACE);
    }

    @Test
    void aShorterLeaseEndsItAndALongerOneDoesNot() {
        assertThat(WINDOW.atMost(Duration.ofSeconds(27), WaitEnd.LEASE))
                .isEqualTo(new Window(Duration.ofSeconds(3), Duration.ofSeconds(27), WaitEnd.LEASE));
        assertThat(WINDOW.atMost(Duration.ofSeconds(300), WaitEnd.LEASE)).isEqualTo(WINDOW);
    }

    @Test
    void aFirstPassThatSitsOutTheWholeLeaseIsNotCutShort() {
        assertThat(WINDOW.atMost(Duration.ofSeconds(2), WaitEnd.LEASE).endAt(Pace.PROVISIONAL))
                .isEqualTo(WaitEnd.LEASE);
    }
}
