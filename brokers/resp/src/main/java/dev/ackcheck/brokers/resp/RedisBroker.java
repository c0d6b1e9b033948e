package dev.ackcheck.brokers.resp;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Server;
import dev.ackcheck.runtime.spi.Wire;
import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.protocol.CommandType;
import io.lettuce.core.protocol.ProtocolVersion;
import java.time.Duration;
import java.util.List;

/** A running server, lent to one trial at a time. */
public final class RedisBroker implements Broker {
    /** Builds a session on the emptied server. The session closes the connection. */
    public interface Opener {
        Session open(Connection redis, int serverPort, Topology topology, Wire wire);
    }

    private final String label;
    private final Opener opener;
    private final Server server;
    private final int port;
    private final boolean ownPersistence;
    private final RedisClient client;
    private String version = "";

    /** The label goes before a Redis version, where that could be taken for a library's. */
    public static RedisBroker start(RedisRecipe recipe, Provider provider, String label, Opener opener) {
        return Broker.onceServing(new RedisBroker(provider.start(recipe), recipe, label, opener));
    }

    Connection connect() {
        return new Connection(client, ownPersistence);
    }

    private RedisBroker(Server server, RedisRecipe recipe, String label, Opener opener) {
        this.label = label;
        this.opener = opener;
        this.server = server;
        port = recipe.port();
        ownPersistence = recipe.settings().config().containsKey("save");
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
        try (Connection redis = connect()) {
            // Valkey's redis_version is only the Redis that it is compatible with.
            List<String> valkey = redis.info("server", "valkey_version:(\\S+)");
            version = valkey.isEmpty()
                    ? label + redis.info("server", "redis_version:(\\S+)").get(0)
                    : "valkey-" + valkey.get(0);
            // Unlike INFO, this fails while a snapshot is loading.
            redis.call(CommandType.DBSIZE);
            return true;
        }
    }

    @Override
    public String version() {
        return version;
    }

    @Override
    public Session open(Topology topology, Wire wire) {
        Connection redis = connect();
        try {
            redis.empty();
            return opener.open(redis, port, topology, wire);
        } catch (RuntimeException e) {
            redis.close();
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
