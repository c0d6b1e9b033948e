package dev.ackcheck.stores.spi;

import dev.ackcheck.runtime.spi.Wire;

/** Gives each trial an empty store of its own, behind a tap. Many trials may open one at once. */
public sealed interface StoreServer extends AutoCloseable {
    boolean alive();

    @Override
    void close();

    /** Its tap reports each write to the wire, as a step. */
    non-sealed interface OfKeys extends StoreServer {
        Store open(Store.Plan plan, Wire wire);
    }

    /** Its tap reports transactions, and the trial tells effects from steps. */
    non-sealed interface OfDatabases extends StoreServer {
        Database open(Store.Plan plan, Wire wire, SqlWire sql);
    }
}
