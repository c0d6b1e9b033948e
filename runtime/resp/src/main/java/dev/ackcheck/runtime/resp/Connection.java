package dev.ackcheck.runtime.resp;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.oracles.history.Setup.Bounded;
import dev.ackcheck.oracles.history.Setup.Measure;
import dev.ackcheck.runtime.spi.Obstacle;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.api.sync.RedisCommands;
import io.lettuce.core.protocol.CommandArgs;
import io.lettuce.core.protocol.CommandType;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The harness's own connection, which goes around the tap. The tap's thread uses it too. */
public final class Connection implements AutoCloseable {
    private final RedisClient client;
    private final boolean ownPersistence;
    private final KnownCommands known;
    private StatefulRedisConnection<String, String> open;

    Connection(RedisClient client, boolean ownPersistence, Set<String> writes) {
        known = new KnownCommands(writes, this);
        this.ownPersistence = ownPersistence;
        this.client = client;
        open = client.connect(RespBuilder.CODEC);
    }

    /** For the tap of the trial that this connection serves. */
    public KnownCommands known() {
        return known;
    }

    /** After a restart. */
    public synchronized void reconnect() {
        known.forgetScripts();
        open.close();
        open = client.connect(RespBuilder.CODEC);
    }

    /** Runs steps with no other thread's command between them. */
    public synchronized <T> T alone(Function<RedisCommands<String, String>, T> steps) {
        return steps.apply(open.sync());
    }

    /** Returns an error as a value. */
    public Resp attempt(CommandType command, String... arguments) {
        return alone(redis ->
                redis.dispatch(command, new RespBuilder(), new CommandArgs<>(RespBuilder.CODEC).addValues(arguments)));
    }

    public Resp call(CommandType command, String... arguments) {
        Resp reply = attempt(command, arguments);
        if (reply.error()) {
            throw new IllegalStateException(command + " failed: " + reply.text());
        }
        return reply;
    }

    /** The first group of each match in a section of INFO. */
    public List<String> info(String section, String pattern) {
        return Pattern.compile(pattern)
                .matcher(call(CommandType.INFO, section).text())
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    public void empty() {
        call(CommandType.FLUSHALL);
        call(CommandType.SCRIPT, "FLUSH");
        // Redis 6 has no functions.
        attempt(CommandType.FUNCTION, "FLUSH");
    }

    /**
     * With a save point, the server saves again as it shuts down, and so keeps what is written until then. Save points
     * that the target file sets, or turns off, are left as they are.
     */
    public void keepDataOverStop() {
        if (!ownPersistence) {
            call(CommandType.SAVE);
            call(CommandType.CONFIG, "SET", "save", "3600 1");
        }
    }

    /**
     * Whether a write failed for lack of memory, which is all that shows a full queue. An aborted transaction does not say
     * why, but a server that is only full still takes a delete.
     *
     * @throws Obstacle if a transaction was aborted because the server takes no writes at all
     */
    public boolean isFull(String error) {
        if (!error.contains("EXECABORT")) {
            return error.contains("OOM command not allowed");
        }
        Resp delete = attempt(CommandType.DEL, "ackcheck:nothing");
        if (delete.error()) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE, "Redis takes no writes (" + delete.text() + "). Check broker.config.");
        }
        return true;
    }

    public List<Setup> memoryBound() {
        long most = Long.parseLong(info("memory", "\\bmaxmemory:(\\d+)").get(0));
        return most == 0 ? List.of() : List.of(new Bounded("maxmemory " + most, Measure.BYTES, most, false));
    }

    @Override
    public synchronized void close() {
        open.close();
    }
}
