package dev.ackcheck.spec;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static Limits with(Duration horizon, Duration drain, Duration trial) {
        return new Limits(
                5, 10, horizon, drain, Duration.ofSeconds(1), Duration.ofSeconds(10), null, 1, trial, null, 1000);
    }

    @Test
    void everyWindowFollowsTheHorizon() {
        Limits limits = with(Duration.ofSeconds(200), null, null);
        assertThat(List.of(limits.longestFault(), limits.drain(false), limits.outage(false)))
                .containsOnly(Duration.ofSeconds(200));
        assertThat(limits.trial(false)).isEqualTo(Duration.ofSeconds(920));
        assertThat(Limits.DEFAULTS.drain(false)).isEqualTo(Duration.ofSeconds(90));
    }

    @Test
    void aQuickRunKeepsTheShortWindows() {
        Limits limits = Limits.DEFAULTS;
        assertThat(List.of(limits.drain(true), limits.outage(true), limits.trial(true)))
                .containsExactly(Duration.ofSeconds(30), Duration.ofSeconds(10), Duration.ofMinutes(2));
    }

    @Test
    void aTargetGetsWhatItAskedForAtEitherPace() {
        Limits limits = with(null, Duration.ofSeconds(45), Duration.ofMinutes(2));
        assertThat(List.of(limits.drain(true), limits.drain(false))).containsOnly(Duration.ofSeconds(45));
        assertThat(limits.trial(false)).isEqualTo(Duration.ofMinutes(2));
        assertThat(limits.longestFault()).isEqualTo(Duration.ofSeconds(30));
    }
}
