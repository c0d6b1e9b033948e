package dev.ackcheck.spec;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The placeholders for the time at which a message is due. */
public final class DueTime {
    static final Set<String> PLACEHOLDERS = at(Instant.EPOCH).keySet();

    private DueTime() {}

    public static Map<String, String> at(Instant due) {
        return Map.of(
                "due.iso", due.truncatedTo(ChronoUnit.SECONDS).toString(),
                "due.ms", Long.toString(due.toEpochMilli()),
                "due.s", Long.toString(due.getEpochSecond()));
    }

    public static boolean isIn(Consumes.Message message) {
        return Stream.of(
                        List.of(message.body()),
                        message.headers().values(),
                        message.fields().values())
                .flatMap(Collection::stream)
                .flatMap(text -> text.placeholders().stream())
                .anyMatch(PLACEHOLDERS::contains);
    }
}
