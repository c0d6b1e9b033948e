package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Load.Sampled;

/** Tells when a target has stopped taking more of a backlog. */
final class Intake {
    private static final int BUSY_QUIET = 5;
    private static final int MEMORY_STEPS = 25;

    private final Stage stage;
    private final boolean notDue;
    private Sampled highest;
    private long peak;
    private long peakedAt;
    private long roseAt;
    private long tookAt;
    private long longestPause;

    Intake(Stage stage, Sampled idle) {
        this.stage = stage;
        notDue = stage.history().play().notDue();
        highest = idle;
        roseAt = stage.millis();
        tookAt = roseAt;
        peakedAt = roseAt;
    }

    /** A target that is behind with what it has may show that only by its memory. */
    Sampled see(Sampled now) {
        boolean took = now.inFlight() > highest.inFlight();
        if (took) {
            longestPause = Math.max(longestPause, stage.millis() - tookAt);
            tookAt = stage.millis();
        }
        if (now.inFlight() > peak) {
            peak = now.inFlight();
            peakedAt = stage.millis();
        }
        if (took
                || (now.calls() == 0 && !notDue)
                || now.calls() > highest.calls()
                || now.memory() - highest.memory() > stage.limits().memory() / MEMORY_STEPS) {
            restart(now);
        }
        return now;
    }

    void restart(Sampled now) {
        highest = now;
        roseAt = stage.millis();
    }

    /** One that polls on a timer must have missed its turn, and one that burns CPU may only be behind. */
    boolean level(Sampled now, Window quiet) {
        long still = stage.millis() - roseAt;
        boolean busy = (now.cpuMillis() - highest.cpuMillis()) * 5 > still;
        return still >= quiet.quick().toMillis() * (busy ? BUSY_QUIET : 1)
                && stage.millis() - tookAt
                        >= Math.min(
                                longestPause * 2,
                                stage.limits().drain().patient().toMillis())
                && stage.millis() - peakedAt >= quiet.at(stage.pace()).toMillis();
    }
}
