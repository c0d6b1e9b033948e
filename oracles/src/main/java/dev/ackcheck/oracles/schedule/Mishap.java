package dev.ackcheck.oracles.schedule;

/** The kinds of trouble that a team can rule out from what it knows of an incident. */
public enum Mishap {
    /** A process crashed, or was stopped. */
    KILL,
    CONNECTION,
    /** The message was published again. */
    COPY,
    /** A call was answered with an error. */
    FAILURE,
    /** The broker refused a commit. */
    REFUSAL,
    LEASE
}
