package dev.ackcheck.brokers.spi;

import java.util.Map;

/**
 * What a job queue knows of a message beside its data.
 *
 * @param options maps, lists, strings, numbers and booleans, as the producer would pass them
 */
public record Job(String name, Map<String, Object> options) {
    public static final Job PLAIN = new Job("job", Map.of());
}
