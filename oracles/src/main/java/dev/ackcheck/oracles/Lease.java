package dev.ackcheck.oracles;

import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.History;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/** How long a broker leaves work with a consumer that gives no sign of life, under the broker's name for that. */
public record Lease(String name, Duration length) {
    /** Kafka's limit on the time between two polls, which no background heartbeat renews. */
    public static final String POLL_INTERVAL = "poll interval";

    /** Its length, or zero for one that is too long to wait for. */
    public Duration ifShorterThan(Duration limit) {
        return length.compareTo(limit) <= 0 ? length : Duration.ZERO;
    }

    /** The leases in a history, shortest first. Where one was seen at several lengths, {@code pick} chooses. */
    public static List<Lease> in(History history, BinaryOperator<Long> pick) {
        return history
                .events(Leased.class)
                .collect(Collectors.toMap(Leased::lease, Leased::millis, pick))
                .entrySet()
                .stream()
                .map(seen -> new Lease(seen.getKey(), Duration.ofMillis(seen.getValue())))
                .sorted(Comparator.comparing(Lease::length).thenComparing(Lease::name))
                .toList();
    }
}
