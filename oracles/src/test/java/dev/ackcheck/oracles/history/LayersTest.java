package dev.ackcheck.oracles.history;

import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.historyOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayersTest {
    private static Layers layers(Object... steps) {
        return Layers.of(historyOf(steps), "p", "charge");
    }

    private static List<Object> delivery(String queue, int calls) {
        return List.of(new Delivered(1, "p", 1, queue, false), Collections.nCopies(calls, called("p")));
    }

    @Test
    void namesEachLayerThatRepeatedTheCall() {
        List<Object> thrice = delivery("orders", 3);
        assertThat(layers(delivery("orders", 1))).hasToString("1 call");
        assertThat(layers(thrice)).hasToString("3 calls in one layer (3 within the program)");
        assertThat(layers(Collections.nCopies(5, thrice)))
                .hasToString("15 calls in two layers (3 per delivery × 5 deliveries)");
        assertThat(layers(thrice, thrice, delivery("retry", 3)))
                .hasToString("9 calls in three layers (3 per delivery × 2 deliveries × 2 queues)");
    }

    @Test
    void aChainOfRetryQueuesIsOneLayer() {
        assertThat(layers(delivery("orders", 1), delivery("5s", 1), delivery("60s", 1)))
                .hasToString("3 calls in one layer (3 queues)");
    }

    @Test
    void aLoopInEachOfTwoRetryQueuesIsTwoLayers() {
        assertThat(layers(delivery("orders", 1), Collections.nCopies(2, List.of(delivery("5s", 1), delivery("60s", 1))))
                        .retrying())
                .isEqualTo(2);
    }

    @Test
    void aDeliveryWithNoCallOfThatEffectDoesNotCount() {
        assertThat(layers(delivery("orders", 1), delivery("orders", 0), new EffectArrived(1, "p", "mail")))
                .isEqualTo(new Layers(1, 1, 1, 1));
    }
}
