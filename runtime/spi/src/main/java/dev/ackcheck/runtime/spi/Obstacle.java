package dev.ackcheck.runtime.spi;

import dev.ackcheck.oracles.Cause;

/** Something that stops a trial and that the user can mend. Its message gives the cause and the next step. */
public final class Obstacle extends RuntimeException {
    private final Cause reason;

    public Obstacle(Cause reason, String message) {
        super(message);
        this.reason = reason;
    }

    public Cause reason() {
        return reason;
    }
}
