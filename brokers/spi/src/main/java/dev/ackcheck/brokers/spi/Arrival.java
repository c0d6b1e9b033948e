package dev.ackcheck.brokers.spi;

import java.util.Map;

/**
 * A message that the broker has stored for good, as its readers would get it.
 *
 * @param key the same each time that this one is reported, and no other's
 * @param body one char per byte
 */
public record Arrival(String key, String body, Map<String, String> headers) {}
