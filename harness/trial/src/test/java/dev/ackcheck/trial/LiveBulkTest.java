package dev.ackcheck.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class LiveBulkTest {
    private final AtomicInteger queued = new AtomicInteger();

    private int accept(int count) {
        queued.addAndGet(count);
        return count;
    }

    @Test
    void aBatchThatIsRefusedForItsSizeIsNoFullQueue() {
        assertThat(LiveBulk.inBatches(12_000, size -> accept(size > 700 ? 0 : size)))
                .isTrue();
        assertThat(queued).hasValue(12_000);
    }

    @Test
    void aQueueThatRefusesWholeBatchesIsFilledToItsLimit() {
        assertThat(LiveBulk.inBatches(12_000, size -> accept(queued.get() + size > 7001 ? 0 : size)))
                .isFalse();
        assertThat(queued).hasValue(7001);
    }

    @Test
    void aQueueThatTakesPartOfABatchIsFilledToItsLimit() {
        assertThat(LiveBulk.inBatches(12_000, size -> accept(Math.min(size, 7001 - queued.get()))))
                .isFalse();
        assertThat(queued).hasValue(7001);
    }
}
