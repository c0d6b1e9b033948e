package dev.ackcheck.oracles;

/** What a play or an oracle concluded. */
public enum Verdict {
    CONFIRMED,
    REFUTED,
    INCONCLUSIVE,
    ACCEPTED,
    BLOCKED,
    NOT_APPLICABLE
}
