package dev.ackcheck.run;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the user chose for a run.
 *
 * @param provider null to choose by whether a Docker engine answers
 * @param quick whether the short windows of a first pass may decide
 * @param serial whether one trial runs at a time
 * @param locate whether a JVM's own word on where a finding is outranks the target's {@code source}
 * @param pause where a replay stops before its fault; null for none
 */
public record RunOptions(
        Path out,
        @Nullable String provider,
        boolean realTime,
        boolean quick,
        boolean serial,
        long seed,
        boolean locate,
        @Nullable Consumer<String> pause) {
    /** For work that judges nothing. */
    public static RunOptions unjudged(Path out, @Nullable String provider, long seed) {
        return new RunOptions(out, provider, false, true, true, seed, false, null);
    }
}
