package dev.ackcheck.reports;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.History;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A history as JSON Lines: its terms, then one event a line. */
public final class HistoryFile {
    static final int FORMAT = 2;
    private static final Map<String, Class<? extends Event>> TYPES = eventTypes(Event.class)
            .collect(Collectors.toMap(HistoryFile::nameOf, type -> type, (first, again) -> first));

    private HistoryFile() {}

    /** Where the target's output of the same trial is. */
    public static String outputOf(String history) {
        return sibling(history, ".log");
    }

    static String sibling(String history, String suffix) {
        return history.replaceFirst("\\.jsonl$", suffix);
    }

    /** Where the events of its filler are. */
    public static String fillerOf(String history) {
        return sibling(history, ".filler.jsonl");
    }

    public static void write(History history, Path file) throws IOException {
        try (HistoryWriter writer = new HistoryWriter(file, history.terms())) {
            writer.open();
            history.entries().forEach(writer);
        }
    }

    public static History read(Path file) throws IOException {
        try (BufferedReader in = Files.newBufferedReader(file)) {
            JsonNode header = Json.MAPPER.readTree(Objects.requireNonNullElse(in.readLine(), "{}"));
            int format = header.path("format").asInt();
            if (format < 1 || format > FORMAT) {
                throw new IOException(file + ":1: this is not a history of format 1 to " + FORMAT
                        + ". Use the release that wrote it.");
            }
            List<Entry<?>> entries = new ArrayList<>();
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                JsonNode node = Json.MAPPER.readTree(line);
                Class<? extends Event> type = TYPES.get(node.path("event").asText());
                if (type == null) {
                    throw new IOException(
                            file + ":" + (entries.size() + 2) + ": unknown event. Use the release that wrote it.");
                }
                entries.add(new Entry<>(
                        node.path("seq").asLong(), node.path("ms").asLong(), Json.MAPPER.treeToValue(node, type)));
            }
            return new History(
                    Json.MAPPER
                            .treeToValue(header, HistoryHeader.class)
                            .terms()
                            .orElseThrow(
                                    () -> new IOException(file + ":1: unknown play. Use the release that wrote it.")),
                    entries);
        }
    }

    private static Stream<Class<? extends Event>> eventTypes(Class<? extends Event> type) {
        return type.isRecord()
                ? Stream.of(type)
                : Arrays.stream(type.getPermittedSubclasses())
                        .flatMap(permitted -> eventTypes(permitted.asSubclass(Event.class)));
    }

    static String nameOf(Class<?> type) {
        return PropertyNamingStrategies.KebabCaseStrategy.INSTANCE.translate(type.getSimpleName());
    }
}
