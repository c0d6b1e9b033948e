package dev.ackcheck.oracles;

/** Worst first. */
public enum Severity {
    BLOCKER,
    HIGH,
    MEDIUM,
    LOW
}
