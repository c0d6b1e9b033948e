package dev.ackcheck.brokers.redis;

import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Obstacle;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Cause;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.api.sync.RedisCommands;
import io.lettuce.core.protocol.CommandArgs;
import io.lettuce.core.protocol.CommandType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The harness's own connection, which goes around the tap. The tap's thread uses it too. */
final class RedisDriver implements AutoCloseable {
    record Pending(String id, String owner) {}

    private static final String ALL = Integer.toString(Integer.MAX_VALUE);

    private final RedisClient client;
    private StatefulRedisConnection<String, String> connection;
    private RedisCommands<String, String> redis;

    RedisDriver(RedisClient client) {
        this.client = client;
        connect();
    }

    /** Again after a restart. */
    synchronized void connect() {
        connection = client.connect(RespBuilder.CODEC);
        redis = connection.sync();
    }

    /** Returns an error as a value. */
    private synchronized Resp attempt(CommandType command, String... arguments) {
        return redis.dispatch(command, new RespBuilder(), new CommandArgs<>(RespBuilder.CODEC).addValues(arguments));
    }

    Resp call(CommandType command, String... arguments) {
        Resp reply = attempt(command, arguments);
        if (reply.error()) {
            throw new IllegalStateException(command + " failed: " + reply.text());
        }
        return reply;
    }

    /** The first group of each match in a section of INFO. */
    List<String> info(String section, String pattern) {
        return Pattern.compile(pattern)
                .matcher(call(CommandType.INFO, section).text())
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    void reset(Topology topology) {
        call(CommandType.FLUSHALL);
        call(CommandType.SCRIPT, "FLUSH");
        // Redis 6 has no functions.
        attempt(CommandType.FUNCTION, "FLUSH");
        for (Destination declared : topology.declared()) {
            String stream = Bytes.of(declared.name());
            String group = topology.group();
            if (group != null && declared.name().equals(topology.source())) {
                call(CommandType.XGROUP, "CREATE", stream, Bytes.of(group), "0", "MKSTREAM");
            } else {
                // No command makes an empty stream by itself.
                call(CommandType.XGROUP, "CREATE", stream, "ackcheck", "0", "MKSTREAM");
                call(CommandType.XGROUP, "DESTROY", stream, "ackcheck");
            }
        }
    }

    /** Adds the entries in one transaction, and returns their ids. */
    synchronized List<String> add(String stream, List<Map<String, String>> entries) {
        redis.multi();
        entries.forEach(fields -> redis.xadd(stream, fields));
        List<String> ids = new ArrayList<>();
        for (Object result : redis.exec()) {
            if (!(result instanceof String id)) {
                throw new Obstacle(
                        Cause.BROKER_UNAVAILABLE,
                        "Could not add to the stream " + Bytes.text(stream) + " (" + result
                                + "). Check consumes.from.");
            }
            ids.add(id);
        }
        return ids;
    }

    /** The last id delivered to the group, or nothing if there is no such group. */
    Optional<String> position(Group group) {
        return attempt(CommandType.XINFO, "GROUPS", group.stream()).items().stream()
                .filter(info -> info.field("name").equals(Optional.of(group.name())))
                .flatMap(info -> info.field("last-delivered-id").stream())
                .findFirst();
    }

    /** The ids that the group has yet to be sent; all of them if the target has destroyed it. */
    List<String> undelivered(Group group) {
        String last = position(group).orElse("0-0");
        return call(CommandType.XRANGE, group.stream(), last, "+").items().stream()
                .map(entry -> entry.at(0).text())
                .filter(id -> !id.equals(last))
                .toList();
    }

    List<Pending> pending(Group group) {
        return attempt(CommandType.XPENDING, group.stream(), group.name(), "-", "+", ALL).items().stream()
                .map(entry -> new Pending(entry.at(0).text(), entry.at(1).text()))
                .toList();
    }

    /** An entry's fields, unless it has been deleted. */
    Optional<Resp> entry(String stream, String id) {
        return call(CommandType.XRANGE, stream, id, id).items().stream()
                .map(entry -> entry.at(1))
                .findFirst();
    }

    /** With JUSTID and the same owner, only the idle time changes. */
    void age(Group group, Pending entry, Duration idle) {
        call(
                CommandType.XCLAIM,
                group.stream(),
                group.name(),
                entry.owner(),
                "0",
                entry.id(),
                "IDLE",
                Long.toString(idle.toMillis()),
                "JUSTID");
    }

    @Override
    public synchronized void close() {
        connection.close();
    }
}
