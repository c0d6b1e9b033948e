package dev.ackcheck.brokers.redis;

import dev.ackcheck.brokers.resp.RedisBroker;
import dev.ackcheck.brokers.resp.TypeOnRedis;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.DeliveryRules;
import dev.ackcheck.runtime.resp.RedisRecipe;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The {@code redis-streams} broker type. */
public final class RedisStreams implements TypeOnRedis {
    @Override
    public String name() {
        return "redis-streams";
    }

    @Override
    public Set<String> topologyKeys() {
        return Set.of("max-length");
    }

    @Override
    public Broker start(ServerSettings settings, Provider provider) {
        return RedisBroker.start(recipe(settings), provider, "", RedisSession::open);
    }

    @Override
    public List<DeliveryRules> deliveryRules() {
        return List.of(new DeliveryRules(
                "5.0",
                "Redis has no timeout of its own. Any consumer may claim an entry that has been idle for the time that it names, whether or not its owner is still at work.",
                "Redis has no delivery limit and no dead-letter stream.",
                "XPENDING counts every read and claim, except a claim with JUSTID.",
                "Redis commands: XCLAIM, XAUTOCLAIM, XPENDING"));
    }

    @Override
    public Signs signs() {
        return RedisRecipe.signs("xreadgroup|StreamListener");
    }

    @Override
    public Set<String> messageKeys() {
        return Set.of("fields");
    }

    @Override
    public Map<String, String> frameworkVariables() {
        return RedisRecipe.frameworkVariables("${broker.url}");
    }
}
