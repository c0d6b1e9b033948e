package dev.ackcheck.brokers.resp;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.runtime.resp.Connection;
import dev.ackcheck.runtime.resp.RedisRecipe;
import dev.ackcheck.runtime.resp.RedisServer;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Server;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;

/** A running server, lent to one trial at a time. */
public final class RedisBroker implements Broker {
    /** Builds a session on the emptied server. The session closes the connection. */
    public interface Opener {
        Session open(Connection redis, int serverPort, Topology topology, Wire wire);
    }

    private final String label;
    private final Opener opener;
    private final RedisServer server;
    private String version = "";

    /** The label goes before a Redis version, where that could be taken for a library's. */
    public static RedisBroker start(RedisRecipe recipe, Provider provider, String label, Opener opener) {
        return Broker.onceServing(new RedisBroker(new RedisServer(recipe, provider), label, opener));
    }

    private RedisBroker(RedisServer server, String label, Opener opener) {
        this.label = label;
        this.opener = opener;
        this.server = server;
    }

    @Override
    public Server server() {
        return server.process();
    }

    @Override
    public void awaitServing() {
        server.awaitServing();
        try (Connection redis = server.connect()) {
            // Valkey's redis_version is only the Redis that it is compatible with.
            List<String> valkey = redis.info("server", "valkey_version:(\\S+)");
            version = valkey.isEmpty()
                    ? label + redis.info("server", "redis_version:(\\S+)").get(0)
                    : "valkey-" + valkey.get(0);
        }
    }

    @Override
    public String version() {
        return version;
    }

    @Override
    public Session open(Topology topology, Wire wire) {
        Connection redis = server.connect();
        try {
            redis.empty();
            return opener.open(redis, server.port(), topology, wire);
        } catch (RuntimeException e) {
            redis.close();
            throw e;
        }
    }

    @Override
    public void close() {
        server.close();
    }
}
