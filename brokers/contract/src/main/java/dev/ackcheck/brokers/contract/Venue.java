package dev.ackcheck.brokers.contract;

import org.jspecify.annotations.Nullable;

/**
 * Where a contract's server comes from.
 *
 * @param image null for the broker's default
 */
public record Venue(String provider, @Nullable String image) {
    public static final Venue LOCAL = new Venue("local", null);
    public static final Venue CONTAINERS = new Venue("containers", null);
}
