package dev.ackcheck.oracles.history;

import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.historyOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Subscribed;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttemptsTest {
    private static Attempts attempts(Object... steps) {
        return Attempts.at("p", historyOf(steps));
    }

    @Test
    void theBusiestLayerCounts() {
        List<Object> delivery = List.of(delivered(1, "p"), Collections.nCopies(3, new EffectFailed(1, "p", "charge")));
        assertThat(attempts(delivery, delivery).count()).isEqualTo(3);
        assertThat(attempts(Collections.nCopies(4, delivery)).count()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"0, 100, false", "0, 101, true", "200, 201, false", "200, 202, true"})
    void aLoopIsHotPastAHundredAndPastTheBrokersOwnLimit(int redeliveries, int deliveries, boolean hot) {
        assertThat(attempts(
                                new Subscribed(1, "orders", 0, false, redeliveries),
                                Collections.nCopies(deliveries, delivered(1, "p")))
                        .hotLoop())
                .isEqualTo(hot);
    }

    @Test
    void anExitIsACrashOnlyIfTheProcessHadThePoisonAndKeptIt() {
        List<Event> exits = List.of(new Exited(1, 1), new Exited(2, 1), new Exited(3, 1));
        assertThat(attempts(delivered(1, "p"), delivered(2, "p"), new Rejected(2, "p", "orders", true), exits)
                        .crashes())
                .isEqualTo(1);
    }

    @Test
    void asManyCrashesAsTheLimitAreNoLoop() {
        assertThat(new Attempts(5, 100, 5, 5).endless()).isFalse();
        assertThat(new Attempts(6, 100, 6, 5).endless()).isTrue();
    }

    @Test
    void aMessageKeepsComingBackFromItsThirdDeliveryWithNoCall() {
        List<Event> twice = List.of(delivered(1, "p"), delivered(1, "p"));
        assertThat(Attempts.keepsComingBack("p", historyOf(twice))).isFalse();
        assertThat(Attempts.keepsComingBack("p", historyOf(twice, delivered(1, "p"))))
                .isTrue();
        assertThat(Attempts.keepsComingBack("p", historyOf(twice, delivered(1, "p"), called("p"))))
                .isFalse();
    }
}
