package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Load.Sampled;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** Tells when a target has stopped taking more of a backlog. */
final class Intake {
    private static final int BUSY_QUIET = 5;
    private static final int MEMORY_STEPS = 25;

    private final Profile.Limits limits;
    private Sampled highest;
    private Instant roseAt = Instant.now();
    private Instant tookAt = roseAt;
    private Duration longestPause = Duration.ZERO;

    Intake(Profile.Limits limits, Sampled idle) {
        this.limits = limits;
        highest = idle;
    }

    /** A target that is behind with what it has may show that only by its memory. */
    Sampled see(Sampled now) {
        boolean took = now.inFlight() > highest.inFlight();
        if (took) {
            longestPause = Collections.max(List.of(longestPause, Duration.between(tookAt, Instant.now())));
            tookAt = Instant.now();
        }
        if (took
                || now.calls() == 0
                || now.calls() > highest.calls()
                || now.memory() - highest.memory() > limits.memory() / MEMORY_STEPS) {
            restart(now);
        }
        return now;
    }

    void restart(Sampled now) {
        highest = now;
        roseAt = Instant.now();
    }

    /** One that polls on a timer must have missed its turn, and one that burns CPU may only be behind. */
    boolean level(Sampled now, Duration quiet) {
        Duration still = Duration.between(roseAt, Instant.now());
        boolean busy = (now.cpuMillis() - highest.cpuMillis()) * 5 > still.toMillis();
        return still.compareTo(busy ? quiet.multipliedBy(BUSY_QUIET) : quiet) >= 0
                && Duration.between(tookAt, Instant.now()).compareTo(longestPause.multipliedBy(2)) >= 0;
    }
}
