package dev.ackcheck.brokers.bullmq;

import dev.ackcheck.brokers.resp.RedisBroker;
import dev.ackcheck.brokers.spi.Advice;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.CallAdvice;
import dev.ackcheck.brokers.spi.DeliveryRules;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.resp.RedisRecipe;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.util.List;
import java.util.Set;

/** The {@code bullmq} broker type. Its version is the server's; the library is the target's own. */
public final class BullMq implements BrokerType {
    @Override
    public String name() {
        return "bullmq";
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
    public String rule(Oracle oracle, String version) {
        return switch (oracle) {
            case V291 ->
                "A job is completed as soon as its processor returns, and never runs again. Only a worker's stalled check frees a job that a dead worker left active.";
            case V292 ->
                "A job whose worker died before completing it stalls and runs again, and a second add() is a new job unless its jobId is still stored.";
            case V293 -> rulesAt(version).onFailure() + " A processor that returns has completed its job.";
            case V296 -> rulesAt(version).ackTimeout();
            case V297 ->
                "A job is stored only once add() has resolved. While Redis is away, the client keeps the command in memory.";
            case V294 ->
                "A job that is retried goes behind the jobs that wait, and a concurrency above 1 runs them side by side.";
            case V295 -> "A job that is active when its worker exits stalls, and another worker runs it again.";
            case V298 -> "With an eviction policy, Redis removes the keys of waiting jobs once it reaches maxmemory.";
            case V299 -> "A worker takes jobs up to its concurrency, and another each time that its processor returns.";
            case DEAD_LETTER ->
                "A failed job keeps its data, its failedReason and its attemptsMade, unless removeOnFail removes it.";
            case DURABILITY -> "With no save point and no append-only file, Redis keeps no job over a restart.";
            case SCHEMA -> Advice.SCHEMA_RULE;
            case V300, V301, V302, V303 -> Advice.databaseRule(oracle);
            case V304, V305, V306, V307, V308, V309 -> CallAdvice.rule(oracle);
            case RESUME ->
                "A worker takes jobs again only if its client reconnects, which the client's retryStrategy decides.";
            case SHUTDOWN ->
                "A job that is active when its worker exits stalls and runs again, and one that was completed never does.";
        };
    }

    @Override
    public String fix(Oracle oracle, String client) {
        return switch (oracle) {
            case V291 -> "Await every effect before the processor returns, and leave skipStalledCheck off.";
            case V292 ->
                "Send an idempotency key taken from job.data, such as its business id, or record that id under a unique constraint in the effect's own transaction.";
            case V293 ->
                "Let the processor throw, with a few attempts and a backoff, or an UnrecoverableError for bad data. Keep failed jobs: do not set removeOnFail to true.";
            case V296 ->
                "Leave lock renewal on and the event loop free: move CPU-bound work to a worker thread or a sandboxed processor, or raise lockDuration past it."
                        + Advice.SLOW_WORK;
            case V297 -> "Await queue.add() before you report success." + Advice.UNKNOWN_OUTCOME;
            case V294 -> "Use one worker with a concurrency of 1, and retry inside the processor." + Advice.ORDER;
            case V295 -> "On SIGTERM, await worker.close(), which waits for the active jobs." + Advice.HAND_OVER;
            case V298 -> "Set maxmemory-policy to noeviction, and handle the error of add().";
            case V299 -> "Await the work in the processor, and keep concurrency bounded.";
            case DEAD_LETTER -> "Let the processor throw, and keep failed jobs." + Advice.LETTER;
            case DURABILITY -> "Set appendonly yes on Redis.";
            case SCHEMA -> Advice.SCHEMA_FIX;
            case V300, V301, V302, V303 -> Advice.databaseFix(oracle);
            case V304, V305, V306, V307, V308, V309 -> CallAdvice.fix(oracle);
            case RESUME ->
                "Give the worker's connection maxRetriesPerRequest: null and a retryStrategy that never gives up, and listen for the worker's error event."
                        + Advice.OR_EXIT;
            case SHUTDOWN -> "On SIGTERM, await worker.close(), which waits for the active jobs, before you exit.";
        };
    }
}
