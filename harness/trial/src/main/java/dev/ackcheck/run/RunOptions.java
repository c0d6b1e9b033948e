package dev.ackcheck.run;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the user chose for a run.
 *
 * @param provider null to choose by whether a Docker engine answers
 */
public record RunOptions(Path out, @Nullable String provider, boolean realTime, long seed) {}
