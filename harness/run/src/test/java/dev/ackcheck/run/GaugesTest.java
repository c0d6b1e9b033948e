package dev.ackcheck.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

class GaugesTest {
    @Test
    void aBusyMachineStaysBusyUntilItsCountersSayOtherwise() {
        long[] busy = {100, 0, 0, 0, 0, 0, 0, 0};
        long[] thenIdle = {100, 0, 0, 100, 0, 0, 0, 0};
        Iterator<long[]> counters = List.of(new long[8], busy, busy, thenIdle).iterator();
        Gauges gauges = new Gauges(counters::next);

        assertThat(gauges.get().load()).isGreaterThanOrEqualTo(1);
        assertThat(gauges.get().load()).isGreaterThanOrEqualTo(1);
        assertThat(gauges.get().load()).isZero();
    }
}
