package dev.ackcheck.brokers.resp;

import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.runtime.spi.Provider;
import java.util.List;

/** A server of one trial's own, for a target that keeps keys there. Nothing stands between the two. */
public final class RedisStore implements AutoCloseable {
    private final RedisBroker server;
    private final Keyspace keys;

    public RedisStore(RedisRecipe recipe, Provider provider, Topology topology) {
        server = RedisBroker.start(recipe, provider, "", (redis, port, unused, wire) -> {
            throw new UnsupportedOperationException("a store has no sessions");
        });
        keys = new Keyspace(server.connect(), topology);
    }

    public boolean alive() {
        return server.server().alive();
    }

    /** Whether any key is a collection, in which work could wait. A string is taken for a lock or a mark. */
    public boolean mayHoldWork() {
        return keys.search(key -> List.of(key.type())).stream().anyMatch(type -> !type.equals("string"));
    }

    @Override
    public void close() {
        server.close();
    }
}
