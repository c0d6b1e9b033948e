package dev.ackcheck.brokers.push;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** When a sender gives up on a request, and when it tries again: {@code broker.config} over its own defaults. */
final class Policy {
    private static final Pattern DURATION = Pattern.compile("(\\d{1,7})(ms|s|m|h|)");
    private static final Map<String, Long> UNITS = Map.of("", 1L, "ms", 1L, "s", 1000L, "m", 60_000L, "h", 3_600_000L);
    private static final int MOST_DOUBLINGS = 30;

    private final Map<String, String> values;
    final Duration deadline;
    /** 0 for no limit. */
    final int attempts;

    final int concurrency;
    private final Duration minBackoff;
    private final Duration maxBackoff;

    Policy(String type, Map<String, String> defaults, Map<String, String> given) {
        values = new TreeMap<>(defaults);
        given.forEach((key, value) -> {
            if (values.replace(key, value.strip()) == null) {
                throw refusal(key, "is no setting of " + type + ". Use one of " + String.join(", ", values.keySet()));
            }
        });
        deadline = duration("ack-deadline");
        minBackoff = duration("min-backoff");
        maxBackoff = duration("max-backoff");
        attempts = number("max-attempts");
        concurrency = Math.max(1, number("concurrency"));
        if (!get("signature").isEmpty()) {
            Signature.named(get("signature"));
        }
    }

    String get(String key) {
        return values.getOrDefault(key, "");
    }

    /** It doubles. */
    Duration backoffAfter(int attempt) {
        return Collections.min(
                List.of(maxBackoff, minBackoff.multipliedBy(1L << Math.min(attempt - 1, MOST_DOUBLINGS))));
    }

    private Duration duration(String key) {
        Matcher parts = DURATION.matcher(get(key));
        if (!parts.matches()) {
            throw refusal(key, "is no duration. Write it as in 500ms, 30s or 2m");
        }
        return Duration.ofMillis(Long.parseLong(parts.group(1)) * UNITS.getOrDefault(parts.group(2), 1L));
    }

    private int number(String key) {
        if (!get(key).matches("\\d{1,6}")) {
            throw refusal(key, "is no whole number. Give one, as in 5");
        }
        return Integer.parseInt(get(key));
    }

    static Obstacle refusal(String key, String why) {
        return new Obstacle(Cause.BROKER_UNAVAILABLE, "broker.config: " + key + " " + why + ".");
    }
}
