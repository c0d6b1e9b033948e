package dev.ackcheck.brokers.nats;

import dev.ackcheck.brokers.os.FreePorts;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Server;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.brokers.spi.Wire;
import dev.ackcheck.brokers.tap.Tap;

/** A running server, lent to one trial at a time. */
final class NatsBroker implements Broker {
    private final Server server;
    private final int port;
    private String version = "";

    private NatsBroker(Server server, int port) {
        this.server = server;
        this.port = port;
    }

    static NatsBroker on(Server server, int port) {
        NatsBroker broker = new NatsBroker(server, port);
        try {
            server.awaitServing("NATS", broker::serves);
            return broker;
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
    }

    private boolean serves() {
        try (NatsDriver driver = new NatsDriver(port)) {
            version = driver.version();
            return driver.streams().isEmpty();
        }
    }

    @Override
    public String version() {
        return version;
    }

    @Override
    public boolean alive() {
        return server.alive();
    }

    @Override
    public boolean shareable() {
        return false;
    }

    @Override
    public Session open(Topology topology, Wire wire) {
        NatsDriver driver = new NatsDriver(port);
        try {
            driver.reset(topology.declared());
            Consumers consumers = new Consumers(topology, driver);
            int tapPort = FreePorts.next();
            Tap tap = new Tap(
                    tapPort,
                    topology.listen(),
                    port,
                    wire,
                    link -> new NatsConversation(link, wire, consumers, tapPort));
            return new NatsSession(topology, wire, consumers, driver, tap, new DeadInstances(consumers, driver, tap));
        } catch (RuntimeException e) {
            driver.close();
            throw e;
        }
    }

    @Override
    public void close() {
        server.close();
    }
}
