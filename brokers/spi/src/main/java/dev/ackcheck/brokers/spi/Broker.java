package dev.ackcheck.brokers.spi;

/** A running scratch server. */
public interface Broker extends AutoCloseable {
    String version();

    boolean alive();

    /** Whether several sessions can be open at once without seeing each other. */
    boolean shareable();

    /** Gives a trial an empty broker, with the topology created and a tap in front of it. */
    Session open(Topology topology, Wire wire);

    @Override
    void close();
}
