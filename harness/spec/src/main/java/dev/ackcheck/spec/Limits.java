package dev.ackcheck.spec;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How much the target may take. A time that is null was not set, and then follows from the horizon.
 */
public record Limits(
        int attempts,
        int calls,
        @Nullable Duration horizon,
        @Nullable Duration drain,
        Duration settle,
        Duration grace,
        @Nullable Duration outage,
        long memoryBytes,
        @Nullable Duration trial,
        @Nullable Duration start,
        int backlog) {
    public static final Limits DEFAULTS = new Limits(
            5, 10, null, null, Duration.ofSeconds(1), Duration.ofSeconds(10), null, 512L << 20, null, null, 100_000);

    private static final Duration HORIZON = Duration.ofSeconds(90);
    private static final Duration QUICK_DRAIN = Duration.ofSeconds(30);
    private static final Duration QUICK_OUTAGE = Duration.ofSeconds(10);
    private static final Duration QUICK_TRIAL = Duration.ofMinutes(2);
    // A play may hold, stay away, wait for a redelivery and watch, each for about a horizon.
    private static final int WAITS_IN_A_PLAY = 4;

    /** How long a fault may last. Where only the trial's time is set, the faults are made to fit it. */
    public Duration longestFault() {
        return horizon != null || trial == null
                ? longestUndone()
                : Collections.min(List.of(HORIZON, trial.dividedBy(WAITS_IN_A_PLAY)));
    }

    private Duration longestUndone() {
        return Objects.requireNonNullElse(horizon, HORIZON);
    }

    public Duration drain(boolean quick) {
        return drain != null ? drain : shortened(longestUndone(), QUICK_DRAIN, quick);
    }

    public Duration outage(boolean quick) {
        return outage != null ? outage : shortened(longestFault(), QUICK_OUTAGE, quick);
    }

    public Duration trial(boolean quick) {
        return trial != null
                ? trial
                : quick
                        ? QUICK_TRIAL
                        : QUICK_TRIAL.plus(Collections.max(List.of(longestUndone(), drain(false)))
                                .multipliedBy(WAITS_IN_A_PLAY));
    }

    private static Duration shortened(Duration whole, Duration most, boolean quick) {
        return quick ? Collections.min(List.of(whole, most)) : whole;
    }
}
