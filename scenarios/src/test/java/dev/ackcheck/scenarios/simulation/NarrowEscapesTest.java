package dev.ackcheck.scenarios.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Verdict;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Timers that just slip past a script's waits, and that few seeds draw. */
class NarrowEscapesTest {
    private static void assertTrueVerdicts(String name, Map<Slot, Long> millis) {
        Pair pair = Pair.named(name);
        List<SimulatedRun.Judged> broken = new SimulatedRun(pair.oracle(), pair.broken(), new Delays(millis)).plays();
        List<SimulatedRun.Judged> fixed = new SimulatedRun(pair.oracle(), pair.fixed(), new Delays(millis)).plays();

        assertThat(SimulatedRun.overall(broken)).as("%s: %s", millis, broken).isEqualTo(Verdict.CONFIRMED);
        assertThat(SimulatedRun.overall(fixed)).as("%s: %s", millis, fixed).isEqualTo(Verdict.REFUTED);
    }

    @Test
    void confirmsAnAckThatComesAWhileAfterALongTimeout() {
        assertTrueVerdicts("V291 acks after a timeout", Map.of(Slot.TIMEOUT, 80_000L, Slot.ACK, 25_000L));
    }

    @Test
    void confirmsAnExitOnATimerThatFallsBetweenTwoCalls() {
        for (long exit = 1100; exit < 9000; exit += 900) {
            assertTrueVerdicts("shutdown consumes until it exits", Map.of(Slot.BEFORE_EFFECT, 700L, Slot.EXIT, exit));
        }
    }

    @Test
    void confirmsAKillAtTheEndOfTheGracePeriodThatFallsBetweenTwoCalls() {
        assertTrueVerdicts("shutdown consumes until it exits", Map.of(Slot.BEFORE_EFFECT, 4000L, Slot.EXIT, 80_000L));
    }
}
