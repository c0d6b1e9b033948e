package dev.ackcheck.brokers.resp;

import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.runtime.resp.Bytes;
import dev.ackcheck.runtime.resp.Connection;
import dev.ackcheck.runtime.resp.Keys;
import dev.ackcheck.runtime.resp.Resp;
import dev.ackcheck.runtime.spi.Stamp;
import io.lettuce.core.protocol.CommandType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Looks for messages in keys of any type, since a target could park one in any. */
public record Keyspace(Connection redis, Topology topology) {
    // Another program may well take work from these.
    private static final Set<String> QUEUE_TYPES = Set.of("list", "zset", "stream");

    public Keys keys() {
        return new Keys(redis);
    }

    /** A string that names no message is taken for a counter or a lock; any other value may hide one. */
    public List<Remnant> parkedIn(Keys.Key key, Function<List<String>, List<Stamp>> namedIn) {
        return keys().contents(key.name(), key.type()).stream()
                .map(value -> namedIn.apply(List.of(key.name(), value.flattened())))
                .filter(stamps -> !stamps.isEmpty() || !key.type().equals("string"))
                .map(stamps -> parked(stamps, Bytes.text(key.name()), QUEUE_TYPES.contains(key.type())))
                .toList();
    }

    /** Named by message, so that an inbox that also keeps finished work is not taken for an outlet of good messages. */
    private Remnant parked(List<Stamp> stamps, String key, boolean queue) {
        Place place = topology.placeOf(key, false, false);
        boolean mayBeInbox = place == Place.HANDED_OFF && !stamps.isEmpty();
        if (mayBeInbox && !queue) {
            return new Remnant(stamps, key, Place.STORED);
        }
        return new Remnant(stamps, mayBeInbox ? key + " (as " + stamps.get(0).message() + ")" : key, place);
    }

    /** Those in keys with a dead letter's name, of any type. */
    public List<Letter> deadLetters(Function<List<String>, List<Stamp>> namedIn) {
        List<Letter> letters = new ArrayList<>();
        for (String name : redis.call(CommandType.KEYS, "*").texts()) {
            Keys.Key key =
                    new Keys.Key(name, topology.isDeadLetter(Bytes.text(name)) ? keys().type(name) : "none", true);
            for (Resp value : keys().contents(name, key.type())) {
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
}
