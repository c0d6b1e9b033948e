package dev.ackcheck.brokers.spi;

import dev.ackcheck.runtime.spi.Server;
import dev.ackcheck.runtime.spi.Wire;

/** A scratch server. */
public interface Broker extends AutoCloseable {
    /** Returns a broker that has just been launched, once it serves. One that does not is closed. */
    static <B extends Broker> B onceServing(B broker) {
        try {
            broker.awaitServing();
            return broker;
        } catch (RuntimeException e) {
            broker.close();
            throw e;
        }
    }

    /** One for which no server runs. Its sessions share nothing. */
    interface Serverless extends Broker {
        @Override
        default Server server() {
            throw new UnsupportedOperationException();
        }

        @Override
        default boolean alive() {
            return true;
        }

        @Override
        default void awaitServing() {}

        @Override
        default String version() {
            return "";
        }

        @Override
        default void close() {}
    }

    Server server();

    default boolean alive() {
        return server().alive();
    }

    /** Waits after a start or a restart. */
    void awaitServing();

    String version();

    /** Whether several sessions can be open at once without seeing each other. */
    default boolean shareable() {
        return false;
    }

    /** Gives a trial an empty broker, with the topology created and a tap in front of it. */
    Session open(Topology topology, Wire wire);

    @Override
    default void close() {
        server().close();
    }
}
