package dev.ackcheck.brokers.resp;

import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.runtime.spi.Stamp;
import io.lettuce.core.protocol.CommandType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads keys of any type, since a target could park a message in any. */
public record Keyspace(Connection redis, Topology topology) {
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

    /** A string that names no message is taken for a counter or a lock; any other value may hide one. */
    public List<Remnant> parkedIn(Key key, Function<List<String>, List<Stamp>> namedIn) {
        return contents(key.name(), key.type()).stream()
                .map(value -> namedIn.apply(List.of(key.name(), value.flattened())))
                .filter(stamps -> !stamps.isEmpty() || !key.type().equals("string"))
                .map(stamps -> parked(stamps, Bytes.text(key.name())))
                .toList();
    }

    /** Named by message, so that an inbox that also keeps finished work is not taken for an outlet of good messages. */
    private Remnant parked(List<Stamp> stamps, String key) {
        Place place = topology.placeOf(key, false, false);
        boolean mayBeInbox = place == Place.HANDED_OFF && !stamps.isEmpty();
        return new Remnant(stamps, mayBeInbox ? key + " (as " + stamps.get(0).message() + ")" : key, place);
    }

    /** Those in keys with a dead letter's name, of any type. */
    public List<Letter> deadLetters(Function<List<String>, List<Stamp>> namedIn) {
        List<Letter> letters = new ArrayList<>();
        for (String name : redis.call(CommandType.KEYS, "*").texts()) {
            Key key = new Key(name, topology.isDeadLetter(Bytes.text(name)) ? type(name) : "none", true);
            for (Resp value : contents(name, key.type())) {
                Resp pairs = key.type().equals("stream") ? value.at(1) : value;
                letters.add(new Letter(
                        namedIn.apply(List.of(name, value.flattened())),
                        Bytes.text(name),
                        value.text(),
                        pairs.fields()));
            }
        }
        return letters;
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
}
