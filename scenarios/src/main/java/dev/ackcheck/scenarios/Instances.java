package dev.ackcheck.scenarios;

import dev.ackcheck.runtime.spi.Hold;

/** What a script can do to single instances of the consumer. */
public interface Instances {
    /** How many lanes the source has; 0 on a broker that has none. */
    int lanes();

    /** Starts one more without waiting for it, and keeps it from the broker until the hold is released. Returns its number. */
    int launch(Hold connections);

    /** SIGTERM. It is not restarted. */
    void terminate(int instance);

    /** SIGKILL, if it still runs. */
    void kill(int instance);
}
