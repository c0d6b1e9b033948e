package dev.ackcheck.oracles;

import static dev.ackcheck.oracles.check.Histories.historyOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.History;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class LeaseTest {
    @Test
    void oneThatIsTooLongToWaitForCountsAsNone() {
        Lease lock = new Lease("lock", Duration.ofSeconds(30));
        assertThat(lock.ifShorterThan(Duration.ofSeconds(30))).hasSeconds(30);
        assertThat(lock.ifShorterThan(Duration.ofSeconds(29))).isZero();
    }

    @Test
    void theShortestComesFirst() {
        History history = historyOf(
                new Leased(1, "poll", 9000), new Leased(1, "session", 3000), new Leased(2, "session", 10_000));
        assertThat(Lease.in(history, Math::min)).extracting(Lease::name).containsExactly("session", "poll");
        assertThat(Lease.in(history, Math::max)).extracting(Lease::name).containsExactly("poll", "session");
    }
}
