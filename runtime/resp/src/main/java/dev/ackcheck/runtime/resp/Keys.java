package dev.ackcheck.runtime.resp;

import io.lettuce.core.protocol.CommandType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads keys of any type, in any database. */
public record Keys(Connection redis) {
    /** A key of the database that is selected while it is being read. */
    public record Key(String name, String type, boolean inFirstDatabase) {}

    public <T> List<T> search(Function<Key, List<T>> read) {
        List<T> found = new ArrayList<>();
        for (String database : redis.info("keyspace", "db(\\d+):")) {
            redis.call(CommandType.SELECT, database);
            for (String key : redis.call(CommandType.KEYS, "*").texts()) {
                found.addAll(read.apply(new Key(key, type(key), database.equals("0"))));
            }
        }
        redis.call(CommandType.SELECT, "0");
        return found;
    }

    public String type(String key) {
        return redis.call(CommandType.TYPE, key).text();
    }

    public List<Resp> contents(String key, String type) {
        return switch (type) {
            case "none" -> List.of();
            case "stream" -> redis.call(CommandType.XRANGE, key, "-", "+").items();
            case "list" -> redis.call(CommandType.LRANGE, key, "0", "-1").items();
            case "zset" -> redis.call(CommandType.ZRANGE, key, "0", "-1").items();
            case "set" -> redis.call(CommandType.SMEMBERS, key).items();
            case "hash" -> List.of(redis.call(CommandType.HGETALL, key));
            case "string" -> List.of(redis.call(CommandType.GET, key));
            default -> List.of(Resp.NULL);
        };
    }

    /** Takes this much off every key's time to live. */
    public void age(Duration skipped) {
        search(key -> {
            long left = Long.parseLong(redis.call(CommandType.PTTL, key.name()).text());
            if (left > 0) {
                redis.call(CommandType.PEXPIRE, key.name(), Long.toString(left - skipped.toMillis()));
            }
            return List.of();
        });
    }
}
