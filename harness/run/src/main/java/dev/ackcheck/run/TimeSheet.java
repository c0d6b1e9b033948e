package dev.ackcheck.run;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.History;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Where a run's time goes. Each piece of work is told as it ends, and the sums at the end of the run. */
final class TimeSheet {
    private final Map<String, Long> sums = new LinkedHashMap<>();
    private final Consumer<String> listener;

    TimeSheet(Consumer<String> listener) {
        this.listener = listener;
    }

    <T> T timed(String kind, String subject, Supplier<T> work) {
        Instant began = Instant.now();
        try {
            return work.get();
        } finally {
            add(subject, Map.of(kind, Duration.between(began, Instant.now()).toMillis()));
        }
    }

    void trial(String subject, History history, long millis) {
        add(subject, phasesOf(history, millis));
    }

    /** They add up to the whole. Where the starts of two processes overlap, the overlap counts once. */
    static Map<String, Long> phasesOf(History history, long millis) {
        long first =
                history.entries(Started.class).mapToLong(Entry::millis).min().orElse(0);
        long last = history.entries().stream()
                .filter(entry -> !(entry.event() instanceof Found))
                .mapToLong(Entry::millis)
                .max()
                .orElse(0);
        long starting = 0;
        long counted = 0;
        for (Entry<BecameReady> ready : history.entries(BecameReady.class).toList()) {
            long began = history.entries(Started.class)
                    .filter(start -> start.event().instance() == ready.event().instance())
                    .mapToLong(Entry::millis)
                    .min()
                    .orElse(ready.millis());
            starting += ready.millis() - Math.max(began, counted);
            counted = ready.millis();
        }
        long quiet = Math.min(
                last - first - starting,
                history.events(Settled.class).mapToLong(Settled::quietMillis).sum()
                        + history.events(Stalled.class)
                                .mapToLong(Stalled::quietMillis)
                                .sum());
        Map<String, Long> phases = new LinkedHashMap<>();
        phases.put("set-up", first);
        phases.put("starts", starting);
        phases.put("play", last - first - starting - quiet);
        phases.put("quiet", quiet);
        phases.put("clean-up", Math.max(0, millis - last));
        return phases;
    }

    private synchronized void add(String subject, Map<String, Long> parts) {
        parts.forEach((kind, millis) -> sums.merge(kind, millis, Long::sum));
        listener.accept(line(subject, parts));
    }

    synchronized void close() {
        listener.accept(line("in all", sums));
    }

    private static String line(String subject, Map<String, Long> parts) {
        return String.format(
                Locale.ROOT,
                "%s: %.2f s (%s)",
                subject,
                parts.values().stream().mapToLong(Long::longValue).sum() / 1000.0,
                parts.entrySet().stream()
                        .map(part -> String.format(Locale.ROOT, "%s %.2f", part.getKey(), part.getValue() / 1000.0))
                        .collect(joining(", ")));
    }
}
