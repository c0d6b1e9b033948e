package dev.ackcheck.brokers.resp;

import dev.ackcheck.runtime.resp.Keys;
import dev.ackcheck.runtime.resp.RedisRecipe;
import dev.ackcheck.runtime.resp.RedisServer;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.runtime.spi.Provider;
import java.util.List;

/** A server of one trial's own, for a target that keeps keys there. Nothing stands between the two. */
public final class RedisStore implements AutoCloseable {
    private final RedisServer server;
    private final Keys keys;

    public RedisStore(RedisRecipe recipe, Provider provider, Topology topology) {
        server = new RedisServer(recipe, provider);
        server.awaitServing();
        keys = new Keys(server.connect());
    }

    public boolean alive() {
        return server.process().alive();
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
