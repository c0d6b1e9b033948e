package dev.ackcheck.brokers.redis;

import dev.ackcheck.brokers.os.FreePorts;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Server;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.brokers.spi.Wire;
import dev.ackcheck.brokers.tap.Tap;
import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.protocol.CommandType;
import io.lettuce.core.protocol.ProtocolVersion;
import java.time.Duration;

/** A running server, lent to one trial at a time. */
final class RedisBroker implements Broker {
    private final Server server;
    private final int port;
    private final RedisClient client;
    private String version = "";

    RedisBroker(Server server, int port) {
        this.server = server;
        this.port = port;
        client = RedisClient.create(RedisURI.Builder.redis("127.0.0.1", port)
                .withTimeout(Duration.ofSeconds(30))
                .build());
        client.setOptions(ClientOptions.builder()
                .protocolVersion(ProtocolVersion.RESP2)
                .autoReconnect(false)
                .build());
    }

    @Override
    public Server server() {
        return server;
    }

    @Override
    public void awaitServing() {
        server.awaitServing("Redis", this::serves);
    }

    private boolean serves() {
        try (RedisDriver driver = new RedisDriver(client)) {
            version = driver.info("server", "redis_version:(\\S+)").get(0);
            // Unlike INFO, this fails while a snapshot is loading.
            driver.call(CommandType.DBSIZE);
            return true;
        }
    }

    @Override
    public String version() {
        return version;
    }

    @Override
    public Session open(Topology topology, Wire wire) {
        RedisDriver driver = new RedisDriver(client);
        try {
            driver.reset(topology);
            Entries entries = new Entries(wire, driver, Bytes.of(topology.source()));
            Groups groups = new Groups(topology);
            Tap tap = new Tap(
                    FreePorts.next(),
                    topology.listen(),
                    port,
                    wire,
                    link -> new RedisConversation(link, wire, new StreamCommands(link, wire, groups, entries, driver)));
            return new RedisSession(
                    entries,
                    driver,
                    tap,
                    new Inventory(topology, wire, groups, entries, driver),
                    new DeadInstances(groups, driver));
        } catch (RuntimeException e) {
            driver.close();
            throw e;
        }
    }

    @Override
    public void close() {
        try (server) {
            client.shutdown(Duration.ZERO, Duration.ofSeconds(2));
        }
    }
}
