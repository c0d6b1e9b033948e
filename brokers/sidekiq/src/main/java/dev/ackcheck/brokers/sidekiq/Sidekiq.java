package dev.ackcheck.brokers.sidekiq;

import dev.ackcheck.brokers.resp.RedisBroker;
import dev.ackcheck.brokers.resp.TypeOnRedis;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.DeliveryRules;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.runtime.resp.RedisRecipe;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The {@code sidekiq} broker type. Its version is the server's; the library is the target's own. */
public final class Sidekiq implements TypeOnRedis {
    @Override
    public String name() {
        return "sidekiq";
    }

    @Override
    public Set<String> topologyKeys() {
        return Set.of();
    }

    @Override
    public Set<String> messageKeys() {
        return Set.of("name", "options");
    }

    @Override
    public boolean hasJavaClient() {
        return false;
    }

    @Override
    public Signs signs() {
        return RedisRecipe.signs("sidekiq");
    }

    @Override
    public Optional<String> lacks(Oracle oracle) {
        return Optional.of("Sidekiq takes a job out of Redis to run it, so no lease can expire.")
                .filter(why -> oracle == Oracle.V296);
    }

    @Override
    public Broker start(ServerSettings settings, Provider provider) {
        return RedisBroker.start(recipe(settings), provider, "redis-", SidekiqSession::open);
    }

    @Override
    public List<DeliveryRules> deliveryRules() {
        return List.of(new DeliveryRules(
                "0",
                "There is no ack. BRPOP takes a job out of Redis, and only a clean stop puts an unfinished one back.",
                "A job that raises waits in the retry set, 25 times by default and longer each time, and then goes to the dead set. With retry: false or dead: false it is dropped.",
                "An error from perform counts as an attempt, and a crash does not.",
                "Sidekiq 6.4: BasicFetch, JobRetry"));
    }

    @Override
    public Optional<String> caveat() {
        return Optional.of("A job's dead option comes from its producer: here, from consumes.message.options.");
    }
}
