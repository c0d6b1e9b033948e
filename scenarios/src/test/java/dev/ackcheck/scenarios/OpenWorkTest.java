package dev.ackcheck.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.scenarios.simulation.SimulatedStage;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpenWorkTest {
    private static final Event SENT = new Sent("m1", 1, Role.SUBJECT);
    private static final Event DELIVERED = new Delivered(1, "m1", 1, "orders", false);
    private static final Event APPLIED = new EffectApplied(1, "m1", "charge");
    private static final Event ACKED = new Acked(1, "m1", "orders", null);
    private static final Duration HORIZON = Duration.ofSeconds(90);

    private static OpenWork after(Event... events) {
        SimulatedStage stage = SimulatedStage.ofAPlainConsumer(Pace.PATIENT);
        Stream.of(events).forEach(stage.clock()::record);
        return new OpenWork(stage.history(), stage.limits(), stage);
    }

    @Test
    void workThatIsDoneOrHandedBackNeedsNoWatch() {
        assertThat(after(SENT, DELIVERED, APPLIED, ACKED).watch()).isEmpty();
        assertThat(after(SENT, DELIVERED, new Rejected(1, "m1", "orders", false))
                        .watch())
                .isEmpty();
    }

    @Test
    void anAckWithNoEffectIsWatchedToTheHorizon() {
        assertThat(after(SENT, DELIVERED, ACKED).watch().map(Window::patient)).contains(HORIZON);
    }

    @Test
    void aRepeatIsWatchedUntilItLeadsToACall() {
        Event repeat = new EffectDeduplicated(1, "m1", "charge", "m1");

        assertThat(after(SENT, DELIVERED, APPLIED, DELIVERED, ACKED).watch().map(Window::patient))
                .contains(HORIZON);
        assertThat(after(SENT, DELIVERED, APPLIED, DELIVERED, repeat, ACKED).watch())
                .isEmpty();
    }

    @Test
    void aLossIsFinalOnlyWhenTheProcessIsDeadAndStoredNothing() {
        assertThat(after(SENT, DELIVERED, ACKED, new Killed(1)).lostForGood()).isTrue();
        assertThat(after(SENT, DELIVERED, ACKED).lostForGood()).isFalse();
        assertThat(after(SENT, DELIVERED, new Stored("m1", "jobs"), ACKED, new Killed(1))
                        .lostForGood())
                .isFalse();
    }
}
