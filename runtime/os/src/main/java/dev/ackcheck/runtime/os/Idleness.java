package dev.ackcheck.runtime.os;

import java.time.Duration;
import java.time.Instant;

/** Tells a program that waits for the wrong thing from one that is slow to start, which burns CPU. */
public final class Idleness {
    private static final Duration WINDOW = Duration.ofSeconds(8);
    private static final Duration LEAST_CPU = WINDOW.dividedBy(20);

    private Instant windowBegan = Instant.now();
    private Duration cpuAtWindow = Duration.ZERO;

    /** Whether a window has just ended in which the program did next to nothing. */
    public boolean of(ProcessTree program) {
        Instant now = Instant.now();
        if (!now.isAfter(windowBegan.plus(WINDOW))) {
            return false;
        }
        Duration cpu = program.cpuTime();
        boolean idle = cpu.minus(cpuAtWindow).abs().compareTo(LEAST_CPU) < 0;
        windowBegan = now;
        cpuAtWindow = cpu;
        return idle;
    }
}
