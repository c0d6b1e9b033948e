package dev.ackcheck.brokers.nats;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.spi.Server;
import dev.ackcheck.runtime.spi.Wire;

/** A running server, lent to one trial at a time. */
final class NatsBroker implements Broker {
    private final Server server;
    private final int port;
    private String version = "";

    NatsBroker(Server server, int port) {
        this.server = server;
        this.port = port;
    }

    @Override
    public Server server() {
        return server;
    }

    @Override
    public void awaitServing() {
        server.awaitServing("NATS", this::serves);
    }

    private boolean serves() {
        try (NatsDriver driver = new NatsDriver(port)) {
            version = driver.version();
            // It fails until JetStream is up.
            driver.streams();
            return true;
        }
    }

    @Override
    public String version() {
        return version;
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
}
