package dev.ackcheck.scenarios.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.scenarios.simulation.SimulatedRun.Judged;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever timers a target has, a verdict may become INCONCLUSIVE, and never wrong. */
class VerdictPropertyTest {
    private static final int SEEDS =
            Integer.getInteger("ackcheck.seeds", Boolean.getBoolean("ackcheck.full") ? 100 : 5);

    static Stream<Pair> pairs() {
        return Pair.all();
    }

    @Test
    void everyOracleHasModels() {
        assertThat(Pair.all().map(Pair::oracle).distinct()).containsExactly(Oracle.values());
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void decidesBothModelsWithNoDelays(Pair pair) {
        List<Judged> broken = new SimulatedRun(pair.oracle(), pair.broken(), Delays.NONE).plays();
        List<Judged> fixed = new SimulatedRun(pair.oracle(), pair.fixed(), Delays.NONE).plays();

        assertThat(SimulatedRun.overall(broken)).as("%s: %s", pair, broken).isEqualTo(Verdict.CONFIRMED);
        assertThat(SimulatedRun.overall(fixed)).as("%s: %s", pair, fixed).isEqualTo(Verdict.REFUTED);
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void noDelayMakesAVerdictWrong(Pair pair) {
        long confirmed = decided(pair, pair.broken(), Verdict.CONFIRMED);
        long refuted = decided(pair, pair.fixed(), Verdict.REFUTED);

        System.out.printf("%s: of %d seeds, %d confirmed and %d refuted%n", pair, SEEDS, confirmed, refuted);
        assertThat(Math.min(confirmed, refuted) * 5)
                .as("%s: a fifth is decided", pair)
                .isGreaterThanOrEqualTo(SEEDS);
    }

    /** Fails at a wrong verdict, and returns how many were the true one. */
    private static long decided(Pair pair, Model model, Verdict truth) {
        long decided = 0;
        for (int seed = 1; seed <= SEEDS; seed++) {
            Delays delays = model.bounded(Delays.drawn(((long) pair.toString().hashCode() << 32) + seed));
            List<Judged> plays = new SimulatedRun(pair.oracle(), model, delays).plays();
            Verdict verdict = SimulatedRun.overall(plays);
            assertThat(verdict)
                    .as("%s, seed %d, %s: %s", pair, seed, delays, plays)
                    .isIn(truth, Verdict.INCONCLUSIVE, Verdict.BLOCKED);
            decided += verdict == truth ? 1 : 0;
        }
        return decided;
    }
}
