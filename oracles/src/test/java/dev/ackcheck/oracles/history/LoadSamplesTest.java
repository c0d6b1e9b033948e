package dev.ackcheck.oracles.history;

import static dev.ackcheck.oracles.check.Histories.historyOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Load.Sampled;
import dev.ackcheck.oracles.history.Setup.Prefetches;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadSamplesTest {
    private static Sampled sample(long inFlight, long calls, long acked, long memory) {
        return new Sampled(1000, inFlight, calls, acked, memory, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "100, 400, false",
        "100, 401, true",
        "350, 450, false",
        "350, 451, true",
        "800, 1000, false",
        "800, 1001, true"
    })
    void memoryMustPassTheLimitAndGrowByAQuarterOfItAndOfItsIdleSize(long idle, long peak, boolean passed) {
        assertThat(new LoadSamples(historyOf(sample(0, 0, 0, idle), sample(0, 0, 0, peak)), 400).passedMemoryLimit())
                .isEqualTo(passed);
    }

    @Test
    void nineTenthsOfABacklogCountAsAllOfIt() {
        LoadSamples samples = new LoadSamples(historyOf(), 400);
        assertThat(samples.tookAll(sample(900, 0, 0, 0))).isTrue();
        assertThat(samples.tookAll(sample(899, 0, 0, 0))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"10, 500, 1000, true", "10, 499, 0, false", "0, 1, 499, true", "0, 1, 500, false"})
    void workIsInHandIfMostIsInCallsOrUnackedWithNoPrefetchLimit(int prefetch, long calls, long acked, boolean inHand) {
        assertThat(new LoadSamples(historyOf(new Prefetches(prefetch)), 400)
                        .plainlyInHand(sample(1000, calls, acked, 0)))
                .isEqualTo(inHand);
    }
}
