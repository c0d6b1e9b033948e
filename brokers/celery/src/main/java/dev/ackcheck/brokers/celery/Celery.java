package dev.ackcheck.brokers.celery;

import dev.ackcheck.brokers.resp.RedisBroker;
import dev.ackcheck.brokers.resp.TypeOnRedis;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.DeliveryRules;
import dev.ackcheck.runtime.resp.RedisRecipe;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The {@code celery} broker type, for Celery on Redis. Its version is the server's; the library is the target's own. */
public final class Celery implements TypeOnRedis {
    @Override
    public String name() {
        return "celery";
    }

    @Override
    public Set<String> topologyKeys() {
        return Set.of();
    }

    @Override
    public Set<String> messageKeys() {
        return Set.of("name", "headers");
    }

    @Override
    public boolean hasJavaClient() {
        return false;
    }

    @Override
    public Signs signs() {
        return RedisRecipe.signs("celery");
    }

    @Override
    public Optional<String> caveat() {
        return Optional.of(
                "On Redis, Celery loses a task if it dies between taking it and noting it as unacked. No setting closes that gap, so it is not judged.");
    }

    @Override
    public Broker start(ServerSettings settings, Provider provider) {
        return RedisBroker.start(recipe(settings), provider, "redis-", CelerySession::open);
    }

    @Override
    public List<DeliveryRules> deliveryRules() {
        return List.of(new DeliveryRules(
                "0",
                "A task stays unacked for visibility_timeout, an hour by default, and nothing renews that. A worker puts older ones back in their queue as it starts, and every 100 s.",
                "There is no delivery limit and no dead letter. A task that raises is acked, unless it retries, which publishes it anew, 3 times by default.",
                "Only a retry counts as an attempt.",
                "Celery 5.6 and kombu 5.6: the Redis transport's QoS, Task"));
    }
}
