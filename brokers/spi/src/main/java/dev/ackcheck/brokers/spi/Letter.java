package dev.ackcheck.brokers.spi;

import dev.ackcheck.runtime.spi.Stamp;
import java.util.List;
import java.util.Map;

/**
 * A dead letter, or a broker's own record of one.
 *
 * @param body one char per byte; empty where the broker has not kept it
 * @param headers with what the broker says of it; one char per byte
 */
public record Letter(List<Stamp> stamps, String where, String body, Map<String, String> headers) {}
