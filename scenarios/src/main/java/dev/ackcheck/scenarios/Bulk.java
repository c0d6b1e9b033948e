package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Load.Resumed;
import dev.ackcheck.oracles.history.Load.Sampled;

/** What a script can do with more messages than a history could follow. */
public interface Bulk {
    /** Adds filler to the source. Returns false once the broker refuses a message that is sent alone. */
    boolean fill(int count);

    /** Sends a message that the broker may refuse. */
    void offer(String message);

    /** The size of an ordinary message's body. */
    int bodyBytes();

    /** Looks at the target now, and puts that on record. */
    Sampled sample();

    /** How many slowed calls the target has given up on. */
    long hungUp();

    /** The calls for filler since the last kill. */
    Resumed sinceKill();
}
