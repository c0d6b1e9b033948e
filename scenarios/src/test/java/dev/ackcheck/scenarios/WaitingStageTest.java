package dev.ackcheck.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.Waited;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scenarios.simulation.SimulatedStage;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class WaitingStageTest {
    private static final Predicate<History> EXITED = history -> history.has(Exited.class);

    private final SimulatedStage stage = SimulatedStage.ofAPlainConsumer(Pace.PATIENT);

    @Test
    void aWaitEndsWhenTheTargetActs() {
        stage.clock().after(80_000, () -> stage.clock().record(new Exited(1, 0)));

        assertThat(stage.reaches("an exit", stage.limits().patience(), EXITED)).isTrue();
        assertThat(stage.history().events(Waited.class)).containsExactly(new Waited("an exit", WaitEnd.ACTED, 80_000));
    }

    @Test
    void aFirstPassRecordsThatItDidNotWaitThatLong() {
        SimulatedStage hurried = SimulatedStage.ofAPlainConsumer(Pace.PROVISIONAL);
        hurried.clock().after(80_000, () -> hurried.clock().record(new Exited(1, 0)));

        assertThat(hurried.reaches("an exit", hurried.limits().patience(), EXITED))
                .isFalse();
        assertThat(hurried.history().cutShort()).isTrue();
    }

    @Test
    void aStepThatNeverComesEndsThePlayAtTheHorizon() {
        assertThatThrownBy(() -> stage.require(EXITED, "It never left."))
                .isInstanceOf(Obstacle.class)
                .hasMessageStartingWith("It never left.");
        assertThat(stage.history().events(Waited.class).map(Waited::end)).containsExactly(WaitEnd.HORIZON);
        assertThat(stage.millis()).isBetween(90_000L, 91_000L);
    }

    @Test
    void aTargetThatIsNeverQuietIsNotAwaitedForEver() {
        for (int millis = 0; millis < 10_000; millis += 100) {
            stage.clock().after(millis, () -> stage.clock().record(new EffectArrived(1, "m1", "charge")));
        }

        stage.awaitQuiet();

        assertThat(stage.millis()).isBetween(3000L, 3100L);
    }

    @Test
    void aTargetThatFinishesItsWorkSettlesInSeconds() {
        stage.start();
        stage.settle();

        assertThat(stage.history().has(Settled.class)).isTrue();
        assertThat(stage.millis()).isLessThan(3000);
    }

    @Test
    void workThatNobodyTakesUpIsAStallAfterTheHorizon() {
        stage.start();
        stage.kill();
        stage.settle();

        assertThat(stage.history().has(Settled.class)).isFalse();
        assertThat(stage.history().first(Stalled.class).orElseThrow().quietMillis())
                .isGreaterThanOrEqualTo(90_000);
    }
}
