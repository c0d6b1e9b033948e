package dev.ackcheck.oracles;

/** What a confirmed defect does to the work. */
public enum Symptom {
    LOSS,
    DUPLICATE,
    STALL,
    DISORDER,
    HERD,
    EXHAUSTION,
    PHANTOM
}
