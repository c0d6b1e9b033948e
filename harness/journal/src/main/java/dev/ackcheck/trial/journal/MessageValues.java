package dev.ackcheck.trial.journal;

import dev.ackcheck.spec.DueTime;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/** What a message's placeholders stand for. */
final class MessageValues {
    @SuppressWarnings("TimeInStaticInitializer") // Any recent time serves, and it must not change between copies.
    private static final Map<String, String> ALREADY_DUE = DueTime.at(Instant.now());

    private MessageValues() {}

    /** The caller may add to them. */
    static Map<String, String> of(String id, String key, int version) {
        Map<String, String> values = new HashMap<>(ALREADY_DUE);
        values.putAll(Map.of("id", id, "key", key, "seq", Integer.toString(version)));
        return values;
    }
}
