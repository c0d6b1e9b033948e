package dev.ackcheck.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.os.SearchPath;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Drains a backlog through each tap and through HAProxy, by turns, on one server. */
class TapsBenchmark {
    private static final int MESSAGES = 100_000;
    private static final int WARM_UP = 10_000;
    private static final int BATCH = 5_000;
    private static final int PAIRS = Integer.getInteger("ackcheck.pairs", 3);
    private static final Duration LAST_START = Duration.ofMinutes(1);
    private static final String RELAY = """
            defaults
              mode tcp
              timeout connect 5s
              timeout client 10m
              timeout server 10m
            listen relay
              bind 127.0.0.1:%d
              server broker 127.0.0.1:%d
            """;

    private final Path haproxy = SearchPath.find("haproxy")
            .orElseThrow(() -> new IllegalStateException("No haproxy is on PATH. Install it."));

    @Test
    void measure() {
        BareBroker.installPrograms();
        Table table = new Table(
                "Messages a second, in the pair with the median ratio", "Broker", "Tap", "HAProxy", "Ratio", "Range");
        for (String name : BareBroker.chosen()) {
            try (BareBroker broker = new BareBroker(name)) {
                throughTap(broker, WARM_UP);
                List<Pair> pairs = pairsByRatio(broker);
                Pair median = pairs.get((pairs.size() - 1) / 2);
                table.row(
                        name,
                        Table.format("%,.0f", median.tap()),
                        Table.format("%,.0f", median.haproxy()),
                        Table.format("%.2f", median.ratio()),
                        Table.format(
                                "%.2f to %.2f",
                                pairs.get(0).ratio(),
                                pairs.get(pairs.size() - 1).ratio()));
            }
        }
        table.print();
    }

    private List<Pair> pairsByRatio(BareBroker broker) {
        List<Pair> pairs = new ArrayList<>();
        long end = System.nanoTime() + LAST_START.toNanos();
        while (pairs.size() < PAIRS && System.nanoTime() < end) {
            pairs.add(new Pair(throughTap(broker, MESSAGES), throughHaproxy(broker)));
        }
        pairs.sort(Comparator.comparingDouble(Pair::ratio));
        return pairs;
    }

    private record Pair(double tap, double haproxy) {
        double ratio() {
            return tap / haproxy;
        }
    }

    private static double throughTap(BareBroker broker, int count) {
        CountingWire wire = new CountingWire();
        try (Session session = broker.open(wire, Map.of())) {
            double rate = drain(broker, session, count);
            assertThat(wire.acked()).as("acks that the tap understood").isEqualTo(count);
            return rate;
        }
    }

    /** It takes the tap's port, which Kafka advertises. */
    private double throughHaproxy(BareBroker broker) {
        try (Session session = broker.open(new CountingWire(), Map.of());
                ScratchFolder folder = new ScratchFolder()) {
            session.beforeStop();
            Path settings = folder.write(
                    "haproxy.cfg",
                    RELAY.formatted(session.port(), broker.portBehindTap()).getBytes(UTF_8));
            List<String> argv = List.of(haproxy.toString(), "-db", "-n", "1000", "-f", settings.toString());
            try (ProcessTree relay =
                    ProcessTree.start(argv, folder.path(), Map.of(), ProcessTree.NO_INPUT, Output.unsaved())) {
                double rate = drain(broker, session, MESSAGES);
                assertThat(relay.alive()).isTrue();
                return rate;
            }
        }
    }

    private static double drain(BareBroker broker, Session session, int count) {
        for (int first = 0; first < count; first += BATCH) {
            List<Outgoing> batch = IntStream.range(first, first + BATCH)
                    .mapToObj(number -> BareBroker.order("order-" + number))
                    .toList();
            assertThat(session.offer(batch)).isEqualTo(BATCH);
        }
        Output output = Output.unsaved();
        Map<String, String> env = Map.of("LEASE_MS", "60000", "COUNT", Integer.toString(count));
        try (ProcessTree consumer = broker.run("drain.js", List.of("floods"), session, session.port(), env, output)) {
            assertThat(consumer.awaitExit(Duration.ofMinutes(10)) && consumer.exitCode() == 0)
                    .as(output::tail)
                    .isTrue();
        }
        session.disconnect(1);
        return count
                / Double.parseDouble(
                        output.tail().lines().reduce((earlier, last) -> last).orElseThrow());
    }
}
