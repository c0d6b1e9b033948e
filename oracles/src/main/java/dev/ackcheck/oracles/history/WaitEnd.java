package dev.ackcheck.oracles.history;

/** Why a wait ended. */
public enum WaitEnd {
    /** The target did what was awaited. */
    ACTED,
    /** It was silent for {@code limits.settle}. */
    QUIET,
    /** The broker would take the work back. */
    LEASE,
    /** Its supervisor would kill it. */
    GRACE,
    /** The message's own time was up. */
    DEADLINE,
    HORIZON,
    /** A short window ran out, which shows nothing of what the target would have done later. */
    CUT_SHORT
}
