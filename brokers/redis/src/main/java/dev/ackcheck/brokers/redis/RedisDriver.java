package dev.ackcheck.brokers.redis;

import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.resp.Bytes;
import dev.ackcheck.runtime.resp.Connection;
import dev.ackcheck.runtime.resp.Resp;
import dev.ackcheck.runtime.spi.Obstacle;
import io.lettuce.core.RedisCommandExecutionException;
import io.lettuce.core.TransactionResult;
import io.lettuce.core.XAddArgs;
import io.lettuce.core.protocol.CommandType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The stream commands that the harness sends itself. */
record RedisDriver(Connection redis) {
    record Pending(String id, String owner) {}

    private static final String ALL = Integer.toString(Integer.MAX_VALUE);

    void declare(Topology topology) {
        for (Destination declared : topology.declared()) {
            String stream = Bytes.of(declared.name());
            String group = topology.group();
            if (group != null && topology.queues().contains(declared.name())) {
                redis.call(CommandType.XGROUP, "CREATE", stream, Bytes.of(group), "0", "MKSTREAM");
            } else {
                // No command makes an empty stream by itself.
                redis.call(CommandType.XGROUP, "CREATE", stream, "ackcheck", "0", "MKSTREAM");
                redis.call(CommandType.XGROUP, "DESTROY", stream, "ackcheck");
            }
        }
    }

    /** Adds the entries in one transaction, and returns their ids; none if the server is out of memory. */
    List<String> add(String stream, long maxLength, List<Map<String, String>> entries) {
        XAddArgs trim = maxLength == 0 ? new XAddArgs() : XAddArgs.Builder.maxlen(maxLength);
        TransactionResult results;
        try {
            results = redis.alone(commands -> {
                commands.multi();
                entries.forEach(fields -> commands.xadd(stream, trim, fields));
                return commands.exec();
            });
        } catch (RedisCommandExecutionException e) {
            if (redis.isFull(String.valueOf(e.getMessage()))) {
                return List.of();
            }
            throw e;
        }
        List<String> ids = new ArrayList<>();
        for (Object result : results) {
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
        return redis.attempt(CommandType.XINFO, "GROUPS", group.stream()).items().stream()
                .filter(info -> info.field("name").equals(Optional.of(group.name())))
                .flatMap(info -> info.field("last-delivered-id").stream())
                .findFirst();
    }

    /** The ids that the group has yet to be sent; all of them if the target has destroyed it. */
    List<String> undelivered(Group group) {
        String last = position(group).orElse("0-0");
        return redis.call(CommandType.XRANGE, group.stream(), last, "+").items().stream()
                .map(entry -> entry.at(0).text())
                .filter(id -> !id.equals(last))
                .toList();
    }

    List<Pending> pending(Group group) {
        return redis.attempt(CommandType.XPENDING, group.stream(), group.name(), "-", "+", ALL).items().stream()
                .map(entry -> new Pending(entry.at(0).text(), entry.at(1).text()))
                .toList();
    }

    /** An entry's fields, unless it has been deleted. */
    Optional<Resp> entry(String stream, String id) {
        return redis.call(CommandType.XRANGE, stream, id, id).items().stream()
                .map(entry -> entry.at(1))
                .findFirst();
    }

    /** With JUSTID and the same owner, only the idle time changes. */
    void age(Group group, Pending entry, Duration idle) {
        redis.call(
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
}
