package dev.ackcheck.brokers.redis;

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

/** The {@code redis-streams} broker type. */
public final class RedisStreams implements BrokerType {
    @Override
    public String name() {
        return "redis-streams";
    }

    @Override
    public Set<String> topologyKeys() {
        return Set.of("max-length");
    }

    @Override
    public RedisRecipe recipe(ServerSettings settings) {
        return new RedisRecipe(settings, FreePorts.next());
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
    public String rule(Oracle oracle, String version) {
        return switch (oracle) {
            case V291 ->
                "Redis never redelivers by itself. An unacked entry stays pending until a consumer claims it or its owner reads it again, and an entry that was acked, or read with NOACK, is not pending.";
            case V292 ->
                "An entry whose XACK was lost stays pending and is claimed again, and a second XADD is a new entry with a new id.";
            case V293 ->
                rulesAt(version).onFailure()
                        + " An entry is retried for as long as it is claimed, and the group forgets it once it is acked.";
            case V296 -> rulesAt(version).ackTimeout();
            case V297 ->
                "An entry is stored only once XADD has answered with its id. A client may queue commands in memory while it is offline.";
            case V294 -> "New entries are read in order, but a failed one comes again only when it is claimed.";
            case V295 ->
                "Any consumer may claim a pending entry, or read it under its owner's name, while that owner is still at work.";
            case V298 ->
                "MAXLEN trims the oldest entries, read or not, and an allkeys eviction policy may remove the whole stream.";
            case V299 -> "XREADGROUP returns COUNT entries each time that it is called, and with no COUNT, all.";
            case DEAD_LETTER ->
                "Redis has no dead letters of its own, and XPENDING's count is gone once the entry is acked.";
            case DURABILITY -> "With no save point and no append-only file, Redis keeps nothing over a restart.";
            case SCHEMA -> Advice.SCHEMA_RULE;
            case V300, V301, V302, V303 -> Advice.databaseRule(oracle);
            case V304, V305, V306, V307, V308, V309 -> CallAdvice.rule(oracle);
            case RESUME -> "A blocked XREADGROUP ends with its connection, and the consumer must send it again.";
            case SHUTDOWN ->
                "An entry with no XACK stays pending and is claimed again, and one that was acked never is.";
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
            case V296 ->
                "While the work runs, XCLAIM every entry in hand for its own consumer, with an idle time of 0 and JUSTID, on a timer; or claim only after far longer than the slowest batch."
                        + Advice.SLOW_WORK;
            case V297 ->
                (client.contains("Lettuce")
                                ? "Use the sync API's xadd(), or wait for its RedisFuture,"
                                : "Wait for the answer to XADD")
                        + " before you report success." + Advice.UNKNOWN_OUTCOME;
            case V294 -> "Read with one consumer, and retry a failed entry before the next." + Advice.ORDER;
            case V295 ->
                "Give each instance its own name, claim only what has been idle for longer than any work takes, and finish and ack the entries in hand on SIGTERM."
                        + Advice.HAND_OVER;
            case V298 ->
                "Trim with MINID at the group's oldest unfinished entry, and set maxmemory-policy to noeviction.";
            case V299 -> "Give XREADGROUP a COUNT, and read again only when there is room.";
            case DEAD_LETTER ->
                "XADD the entry's fields to the dead-letter stream with the error and XPENDING's count."
                        + Advice.LETTER;
            case DURABILITY -> "Set appendonly yes.";
            case SCHEMA -> Advice.SCHEMA_FIX;
            case V300, V301, V302, V303 -> Advice.databaseFix(oracle);
            case V304, V305, V306, V307, V308, V309 -> CallAdvice.fix(oracle);
            case RESUME ->
                (client.contains("Lettuce")
                                ? "Leave autoReconnect on, and catch RedisException"
                                : "Let the client reconnect without limit, and catch errors")
                        + " inside the read loop." + Advice.OR_EXIT;
            case SHUTDOWN ->
                "On SIGTERM, stop reading, finish the entries in hand, and wait for their XACK before you exit.";
        };
    }
}
