package dev.ackcheck.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.Joined;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SettlingTest {
    private static final Leased JOIN_REQUEST = new Leased(1, "session timeout", 30_000);
    private static final List<Entry<?>> OUTAGE = List.of(
            new Entry<>(1, 100, JOIN_REQUEST),
            new Entry<>(2, 200, new Joined(1)),
            new Entry<>(3, 20_000, new BrokerRecovered(17_000)));

    @Test
    void aJoinThatTheBrokerKeepsWaitingIsNoStallForOneSession() {
        History asked = afterOutage(new Entry<>(4, 25_000, JOIN_REQUEST));

        assertThat(Settling.rejoining(asked, 54_000)).isTrue();
        assertThat(Settling.rejoining(asked, 56_000)).isFalse();
    }

    @Test
    void aConsumerThatNeverAsksOrHasJoinedIsNotExcused() {
        assertThat(Settling.rejoining(afterOutage(), 26_000)).isFalse();
        assertThat(Settling.rejoining(
                        afterOutage(new Entry<>(4, 25_000, JOIN_REQUEST), new Entry<>(5, 25_500, new Joined(1))),
                        26_000))
                .isFalse();
    }

    private static History afterOutage(Entry<?>... later) {
        return new History(
                new Terms("t", Oracle.RESUME, "restart", List.of(), 5, false),
                Stream.concat(OUTAGE.stream(), Stream.of(later)).toList());
    }
}
