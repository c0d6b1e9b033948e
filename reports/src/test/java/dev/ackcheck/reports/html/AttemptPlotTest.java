package dev.ackcheck.reports.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AttemptPlotTest {
    private final List<Entry<?>> entries = new ArrayList<>();

    private void fails(String message, long... times) {
        for (long time : times) {
            entries.add(new Entry<>(entries.size() + 1, time, new EffectArrived(1, message, "charge")));
            entries.add(new Entry<>(entries.size() + 1, time, new CallFailed(message, "charge", 503, 0)));
        }
    }

    private List<Map<String, Object>> plot() {
        return AttemptPlot.of(new History(
                new Terms("orders", Oracle.V305, Play.Kind.TOGETHER.at("charge"), List.of(), 5, false, Pace.QUICK, 0),
                entries));
    }

    @Test
    void callersInStepFormColumns() {
        fails("a", 1000, 1100, 1470);
        fails("b", 1030, 1130, 1500);

        assertThat(plot().get(0))
                .containsEntry("span", "470 ms")
                .containsEntry(
                        "marks",
                        List.of(
                                mark(70, 34),
                                mark(170, 34),
                                mark(540, 34),
                                mark(70, 41),
                                mark(170, 41),
                                mark(540, 41)));
    }

    private static Map<String, Number> mark(long x, int y) {
        return Map.of("x", x, "y", y);
    }

    @Test
    void aCallThatWasNotRetriedHasNoPlot() {
        fails("a", 1000);

        assertThat(plot()).isEmpty();
    }
}
