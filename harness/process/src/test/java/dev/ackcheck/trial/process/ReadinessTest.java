package dev.ackcheck.trial.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Terms;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReadinessTest {
    private static boolean readyAfter(Event... events) {
        History history = new History(
                new Terms("t", null, Play.Kind.CONTROL.play(), List.of(), 5, false, Pace.QUICK, 0),
                Stream.of(events)
                        .<Entry<?>>map(event -> new Entry<>(1, 0, event))
                        .toList());
        return Readiness.subscribed(history, "orders", 2, Readiness.Seat.FIRST_LANE);
    }

    @Test
    void anInstanceThatClaimsAMessageBeforeItSubscribesIsReady() {
        assertThat(readyAfter(new Delivered(2, "m", 1, "orders", false))).isTrue();
        assertThat(readyAfter(new DeliveryWithheld(2, "m", false))).isTrue();
    }

    @Test
    void aMessageForAnotherInstanceQueueOrLaneShowsNothing() {
        assertThat(readyAfter(new Delivered(1, "m", 1, "orders", false))).isFalse();
        assertThat(readyAfter(new Delivered(2, "m", 1, "refunds", false))).isFalse();
        assertThat(readyAfter(new Subscribed(2, "orders", 1, false, 0), new Delivered(2, "m", 1, "orders", false)))
                .isFalse();
    }
}
