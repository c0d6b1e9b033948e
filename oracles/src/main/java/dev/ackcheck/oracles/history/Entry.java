package dev.ackcheck.oracles.history;

/** An event with its place in the trial's one order, and the time since the trial began. */
public record Entry<E extends Event>(long seq, long millis, E event) {}
