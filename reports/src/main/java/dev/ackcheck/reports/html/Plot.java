package dev.ackcheck.reports.html;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Load.Sampled;
import dev.ackcheck.oracles.history.Load.Weighed;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out work in flight and memory over time, for the page's template to draw. */
final class Plot {
    private static final int LEFT = 70;
    private static final int WIDTH = 470;
    private static final int TOP = 28;
    private static final int HEIGHT = 150;
    private static final int LABEL_WIDTH = 170;

    private record Series(String label, String style, ToLongFunction<Sampled> value) {
        long at(Entry<Sampled> sample) {
            return value.applyAsLong(sample.event());
        }
    }

    private final List<Entry<Sampled>> samples;
    private final long start;
    private final long span;

    private Plot(List<Entry<Sampled>> samples) {
        this.samples = samples;
        start = samples.get(0).millis();
        span = Math.max(1, samples.get(samples.size() - 1).millis() - start);
    }

    /** None for a history with no samples. */
    static List<Map<String, Object>> of(History history) {
        List<Entry<Sampled>> samples = history.entries(Sampled.class).toList();
        if (samples.size() < 2) {
            return List.of();
        }
        Plot plot = new Plot(samples);
        long limit = history.first(Weighed.class).map(Weighed::memoryLimit).orElse(0L);
        return List.of(
                plot.model(
                        "Messages",
                        new Series("sent", "quiet", Sampled::loaded),
                        new Series("in flight", "measured", Sampled::inFlight)),
                plot.model(
                        "Memory, MB",
                        new Series("limit", "quiet", sample -> limit >> 20),
                        new Series("all its processes", "measured", sample -> sample.memory() >> 20)));
    }

    private Map<String, Object> model(String title, Series... series) {
        long most = Stream.of(series)
                .flatMapToLong(line -> samples.stream().mapToLong(line::at))
                .reduce(1, Math::max);
        return Map.of(
                "title", title,
                "most", String.format(Locale.ROOT, "%,d", most),
                "span", String.format(Locale.ROOT, "%.1f s", span / 1000.0),
                "lines",
                        IntStream.range(0, series.length)
                                .mapToObj(i -> line(series[i], i, most))
                                .toList());
    }

    private Map<String, Object> line(Series series, int index, long most) {
        String points = samples.stream()
                .map(sample -> (LEFT + (sample.millis() - start) * WIDTH / span) + ","
                        + (TOP + HEIGHT - series.at(sample) * HEIGHT / most))
                .collect(joining(" "));
        long last = series.at(samples.get(samples.size() - 1));
        return Map.ofEntries(
                Map.entry("style", series.style()),
                Map.entry("x", LEFT + LABEL_WIDTH * (index + 1)),
                Map.entry("label", String.format(Locale.ROOT, "%s: %,d", series.label(), last)),
                Map.entry("points", points));
    }
}
