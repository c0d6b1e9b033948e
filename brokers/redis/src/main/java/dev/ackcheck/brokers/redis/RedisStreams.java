package dev.ackcheck.brokers.redis;

import dev.ackcheck.brokers.os.FreePorts;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.Provider;
import dev.ackcheck.brokers.spi.ServerSettings;
import dev.ackcheck.oracles.Oracle;
import java.util.Set;

/** The {@code redis-streams} broker type. */
public final class RedisStreams implements BrokerType {
    @Override
    public String name() {
        return "redis-streams";
    }

    @Override
    public Set<String> topologyKeys() {
        return Set.of();
    }

    @Override
    public RedisRecipe recipe(ServerSettings settings) {
        return new RedisRecipe(settings, FreePorts.next());
    }

    @Override
    public Broker start(ServerSettings settings, Provider provider) {
        RedisRecipe recipe = recipe(settings);
        return RedisBroker.on(provider.start(recipe), recipe.port());
    }

    @Override
    public String rule(Oracle oracle, String version) {
        return switch (oracle) {
            case V291 ->
                "Redis never redelivers by itself. An unacked entry stays pending until a consumer claims it or its owner reads it again, and an entry that was acked, or read with NOACK, is not pending.";
            case V292 ->
                "An entry whose XACK was lost stays pending and is claimed again, and a second XADD is a new entry with a new id.";
            case V293 ->
                "Redis counts deliveries, but has no delivery limit and no dead-letter stream. An entry is retried for as long as it is claimed, and the group forgets it once it is acked.";
        };
    }

    @Override
    public String fix(Oracle oracle, String client) {
        return switch (oracle) {
            case V291 ->
                "Read without NOACK, send XACK once the effect has returned, and run XAUTOCLAIM at start and then regularly, to take over what a dead consumer left pending.";
            case V292 ->
                "Send an idempotency key taken from the entry's fields, such as its business id, or record that id under a unique constraint in the effect's own transaction.";
            case V293 ->
                "Catch every error in the handler. After a few attempts, which XPENDING counts, XADD the entry to a dead-letter stream and XACK it in one MULTI.";
        };
    }
}
