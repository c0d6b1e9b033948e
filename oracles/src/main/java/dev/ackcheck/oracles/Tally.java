package dev.ackcheck.oracles;

/**
 * How one effect fared over the good messages of a play.
 *
 * @param expected applications per message
 * @param lost applications that provably never happened
 * @param duplicated applications beyond the expected ones
 */
public record Tally(int expected, int lost, int duplicated) {}
