package dev.ackcheck.stores.spi;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One trial's share of a store, and the tap in front of it. */
public interface Store extends AutoCloseable {
    /**
     * What a trial starts with.
     *
     * @param schema the text that creates its tables
     * @param listen a port that the target has fixed in its code
     * @param subjects the schema files that a registry starts with
     */
    record Plan(@Nullable String schema, @Nullable Integer listen, Map<String, Path> subjects) {
        public Plan(@Nullable String schema, @Nullable Integer listen) {
            this(schema, listen, Map.of());
        }
    }

    /**
     * Something that the store holds.
     *
     * @param place as a report names it, as in "the Redis key jobs"
     * @param text its name and value, one char per byte
     */
    record Item(String place, String text) {}

    /** Those that lead to the tap, by their full names. */
    Map<String, String> placeholders();

    /** Waits until a dead instance can change nothing more, and all that it did has been reported. */
    void disconnect(int instance);

    /** All that it holds now. None for a database, whose transactions show what it keeps. */
    default List<Item> contents() {
        return List.of();
    }

    /** The trial has skipped this much time. What expires by itself does so that much sooner. */
    default void age(Duration skipped) {}

    /** False once a server that the trial has to itself has died. */
    default boolean alive() {
        return true;
    }

    @Override
    void close();
}
