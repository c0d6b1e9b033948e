package dev.ackcheck.trial.process;

import dev.ackcheck.runtime.os.ProcessTree;
import java.time.Duration;
import java.time.Instant;

/** Tells a program that waits for the wrong thing from one that is slow to start, which burns CPU. */
public final class Idleness {
    private static final Duration WINDOW = Duration.ofSeconds(8);
    private static final long LEAST_CPU_MILLIS = WINDOW.toMillis() / 20;

    private Instant windowBegan = Instant.now();
    private long cpuAtWindow;

    /** Whether a window has just ended in which the program did next to nothing. */
    public boolean of(ProcessTree program) {
        Instant now = Instant.now();
        if (!now.isAfter(windowBegan.plus(WINDOW))) {
            return false;
        }
        // On macOS the JDK tells the CPU time of no other process.
        long cpu = Usage.of(program.members()).cpuMillis();
        boolean idle = Math.abs(cpu - cpuAtWindow) < LEAST_CPU_MILLIS;
        windowBegan = now;
        cpuAtWindow = cpu;
        return idle;
    }
}
