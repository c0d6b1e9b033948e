package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.history;
import static dev.ackcheck.oracles.check.Histories.sent;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.history.Event.Role;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ControlTest {
    private static Control control(Object... steps) {
        return new Control(history(null, Plays.CONTROL, false, sent("a", Role.GOOD), List.of(steps)), "orders");
    }

    @Test
    void learnsTheTimesAndTheOrderOfAckAndEffect() {
        Control control = control(delivered(1, "a"), acked(1, "a"), charged(1, "a"), SETTLED);

        assertThat(control.failure()).isEmpty();
        assertThat(control.baseline().ackLatency()).isEqualTo(Duration.ofMillis(10));
        assertThat(control.baseline().handling()).isEqualTo(Duration.ofMillis(20));
        assertThat(control.baseline().acksFirst()).isTrue();
    }

    @Test
    void failsWhenAnEffectRepeatsWithNoFault() {
        assertThat(control(handled(1, "a"), charged(1, "a"), SETTLED).failure())
                .map(Judgement::cause)
                .contains(Cause.EFFECT_COUNT_OFF);
    }

    @Test
    void failsWhenTheMessageNeverArrivesOrTheRunDoesNotSettle() {
        assertThat(control().failure()).map(Judgement::cause).contains(Cause.NEVER_DELIVERED);
        assertThat(control(handled(1, "a")).failure()).map(Judgement::cause).contains(Cause.NOT_SETTLED);
    }
}
