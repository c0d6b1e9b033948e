package dev.ackcheck.runtime.spi;

/** A way to run servers. */
public interface Provider {
    String name();

    /** Launches the server, and returns without waiting for it to serve. */
    Server start(Recipe recipe);
}
