package dev.ackcheck.stores.redis;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.resp.Bytes;
import dev.ackcheck.runtime.resp.Connection;
import dev.ackcheck.runtime.resp.Interpreter;
import dev.ackcheck.runtime.resp.Keys;
import dev.ackcheck.runtime.resp.RedisConversation;
import dev.ackcheck.runtime.resp.RedisServer;
import dev.ackcheck.runtime.resp.Resp;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.stores.spi.Store;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A server of one trial's own, and the tap in front of it. */
final class RedisStore implements Store {
    private final RedisServer server;
    private final Keys keys;
    private final Tap tap;
    private final int port;

    private RedisStore(RedisServer server, @Nullable Integer listen, Wire wire) {
        this.server = server;
        Connection redis = server.connect();
        keys = new Keys(redis);
        Interpreter writes = new FirstWrite(wire, redis.known());
        tap = new Tap(
                FreePorts.next(),
                listen,
                server.port(),
                wire,
                link -> new RedisConversation(link, wire, writes, redis.known()));
        port = listen == null ? tap.port() : listen;
    }

    /** Returns once it serves, and closes a server that it cannot use. */
    static RedisStore on(RedisServer server, @Nullable Integer listen, Wire wire) {
        try {
            server.awaitServing();
            return new RedisStore(server, listen, wire);
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
    }

    @Override
    public Map<String, String> placeholders() {
        return Map.of(
                "redis.url",
                tap.scheme("redis", "rediss") + "127.0.0.1:" + port,
                "redis.host",
                "127.0.0.1",
                "redis.port",
                Integer.toString(port));
    }

    @Override
    public void disconnect(int instance) {
        tap.disconnect(instance);
    }

    @Override
    public List<Item> contents() {
        return keys.search(key -> List.of(new Item(
                "the Redis key " + Bytes.text(key.name()),
                keys.contents(key.name(), key.type()).stream()
                        .map(Resp::flattened)
                        .collect(joining(" ", key.name() + " ", "")))));
    }

    @Override
    public boolean alive() {
        return server.process().alive();
    }

    @Override
    public void close() {
        try (server) {
            tap.close();
        }
    }

    @Override
    public void age(Duration skipped) {
        keys.age(skipped);
    }
}
