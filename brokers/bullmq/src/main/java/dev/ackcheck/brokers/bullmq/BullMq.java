package dev.ackcheck.brokers.bullmq;

import dev.ackcheck.brokers.resp.RedisBroker;
import dev.ackcheck.brokers.resp.TypeOnRedis;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.DeliveryRules;
import dev.ackcheck.runtime.resp.RedisRecipe;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import java.util.List;
import java.util.Set;

/** The {@code bullmq} broker type. Its version is the server's; the library is the target's own. */
public final class BullMq implements TypeOnRedis {
    @Override
    public String name() {
        return "bullmq";
    }

    @Override
    public Set<String> topologyKeys() {
        return Set.of();
    }

    @Override
    public Broker start(ServerSettings settings, Provider provider) {
        return RedisBroker.start(recipe(settings), provider, "redis-", BullSession::open);
    }

    @Override
    public List<DeliveryRules> deliveryRules() {
        return List.of(new DeliveryRules(
                "0",
                "A job's lock lasts for lockDuration, 30 s by default, and the worker renews it from its event loop. A check every stalledInterval, 30 s by default, moves a job with no lock back to wait.",
                "A job fails for good after its attempts, 1 by default, or once it has stalled more than maxStalledCount times, 1 by default. It stays in the failed set unless removeOnFail removes it.",
                "An error from the processor counts as an attempt, and a stall does not.",
                "BullMQ 5 and 6: WorkerOptions, DefaultJobOptions, and the script moveStalledJobsToWait"));
    }

    @Override
    public Signs signs() {
        return RedisRecipe.signs("bullmq");
    }

    @Override
    public Set<String> messageKeys() {
        return Set.of("name", "options");
    }

    @Override
    public boolean hasJavaClient() {
        return false;
    }
}
