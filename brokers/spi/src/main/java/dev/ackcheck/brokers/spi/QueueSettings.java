package dev.ackcheck.brokers.spi;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a queue treats a message that is received and not acked.
 *
 * @param visibility how long it stays hidden; null for the broker's default
 * @param maxReceives after how many receives it moves to {@code deadLetter}; 0 with none
 */
public record QueueSettings(
        @Nullable Duration visibility,
        int maxReceives,
        @Nullable String deadLetter) {
    public static final QueueSettings DEFAULTS = new QueueSettings(null, 0, null);
}
