package dev.ackcheck.oracles.history;

import static dev.ackcheck.oracles.check.Histories.at;
import static dev.ackcheck.oracles.check.Histories.historyOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.Joined;
import dev.ackcheck.oracles.history.Event.Leased;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReconnectionTest {
    private static final Event JOIN_REQUEST = new Leased(1, "session timeout", 30_000);
    private static final Event CONNECTED = new Connected(1, "client");
    private static final Event JOINED = new Joined(1);
    private static final Event RECOVERED = new BrokerRecovered(17_000);

    @Test
    void aJoinThatTheBrokerKeepsWaitingIsExcusedForOneSession() {
        Reconnection asked = afterOutage(at(25_000), JOIN_REQUEST);

        assertThat(asked.underWayAfter(54_999)).isTrue();
        assertThat(asked.underWayAfter(55_000)).isFalse();
    }

    @Test
    void aConsumerThatNeverAsksOrHasJoinedOrHasNoGroupIsNotKeptWaiting() {
        assertThat(afterOutage().keptWaitingAt(26_000)).isFalse();
        assertThat(afterOutage(at(25_000), JOIN_REQUEST, JOINED).keptWaitingAt(26_000))
                .isFalse();
        assertThat(new Reconnection(historyOf(RECOVERED, at(25_000), JOIN_REQUEST)).keptWaitingAt(26_000))
                .isFalse();
    }

    @Test
    void eachStepBackCountsOnce() {
        Reconnection looping = afterOutage(at(21_000), CONNECTED, at(22_000), JOINED, at(40_000), CONNECTED, JOINED);

        assertThat(looping.steps()).containsExactly(21_000L, 22_000L);
        assertThat(looping.underWayAfter(21_999)).isTrue();
        assertThat(looping.underWayAfter(22_000)).isFalse();
    }

    private static Reconnection afterOutage(Object... later) {
        return new Reconnection(historyOf(CONNECTED, JOIN_REQUEST, JOINED, at(20_000), RECOVERED, List.of(later)));
    }
}
