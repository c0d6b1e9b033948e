package dev.ackcheck.oracles.check;

/** What became of a message. */
enum Fate {
    DONE,
    DEAD_LETTERED,
    PARKED,
    /** Consumed, nowhere to be found, and an effect provably never applied. */
    LOST,
    /** An effect was not seen, but that proves nothing. */
    UNPROVEN
}
