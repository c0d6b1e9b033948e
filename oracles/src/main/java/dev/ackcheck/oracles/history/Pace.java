package dev.ackcheck.oracles.history;

/** How long a trial waits, and so what its silences are worth. */
public enum Pace {
    /** Short windows and fast-forward, since the user asked for them. */
    QUICK,
    /** The same, as a first pass. It may confirm; what it cut short must be played again. */
    PROVISIONAL,
    /** Up to the horizon, in real time. */
    PATIENT
}
