package dev.ackcheck.spec;

import java.util.Map;

/** The lease behind {@code ${lease.ms}}: long enough for a heartbeat on a busy machine, and accepted by every broker. */
public final class ShortLease {
    public static final Map<String, String> PLACEHOLDERS = Map.of("lease.ms", "3000", "lease.s", "3");

    private ShortLease() {}
}
