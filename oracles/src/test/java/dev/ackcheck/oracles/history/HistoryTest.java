package dev.ackcheck.oracles.history;

import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.historyOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.Setup.Bounded;
import dev.ackcheck.oracles.history.Setup.Measure;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistoryTest {
    @Test
    void anInstanceHasKnockedOnceItHasALeaseOrALane() {
        History history = historyOf(new Leased(1, "session", 3000), new Subscribed(2, "orders", 0, false, 0));
        assertThat(IntStream.of(1, 2, 3).filter(history::knocked)).containsExactly(1, 2);
    }

    @Test
    void aSpanLeavesOutItsStartAndTakesInItsEnd() {
        History history = historyOf(new Started(1), new Started(2), new Started(3), new Started(4));
        assertThat(history.between(1, 3).events(Started.class)).containsExactly(new Started(2), new Started(3));
        assertThat(history.lastMillis()).isEqualTo(30);
    }

    @Test
    void deliveriesFromDifferentQueuesDoNotAddUp() {
        History history = historyOf(delivered(1, "a"), delivered(1, "a"), new Delivered(1, "a", 1, "retry", false));
        assertThat(history.mostDeliveries("a")).isEqualTo(2);
        assertThat(history.mostDeliveries("b")).isZero();
    }

    @Test
    void aLimitOnTheSourceNamesNoOutput() {
        Bounded limit = new Bounded("x-max-length", Measure.MESSAGES, 10, false);
        assertThat(limit.on("orders", "orders").output()).isNull();
        assertThat(limit.on("receipts", "orders").output()).isEqualTo("receipts");
    }

    @Test
    void theTimesOfOneMessageLeaveOutTheOthers() {
        assertThat(historyOf(delivered(1, "a"), delivered(1, "b")).millisOf(Delivered.class, "b"))
                .containsExactly(10L);
    }
}
