package dev.ackcheck.brokers.redis;

import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Stamp;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.brokers.spi.Wire;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Spoiled;
import io.lettuce.core.protocol.CommandType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads from the server where messages are: in streams, and in any other key that a target could park one in. */
record Inventory(Topology topology, Wire wire, Groups groups, Entries entries, RedisDriver driver) {
    long backlog() {
        long unread = Stream.concat(Stream.of(topology.source()), topology.retry().stream())
                .map(Bytes::of)
                .filter(key -> readersOf(key).isEmpty())
                .mapToLong(key -> contents(key, type(key)).size())
                .sum();
        return unread
                + groups.read().stream().mapToLong(group -> due(group).size()).sum();
    }

    /** In this order, an entry that is delivered meanwhile is not missed. */
    private Set<String> due(Group group) {
        Set<String> ids = new HashSet<>(driver.undelivered(group));
        driver.pending(group).forEach(entry -> ids.add(entry.id()));
        return ids;
    }

    List<Remnant> remains() {
        groups.read().forEach(this::checkAcksWereSeen);
        List<Remnant> remains = new ArrayList<>();
        for (String database : driver.info("keyspace", "db(\\d+):")) {
            driver.call(CommandType.SELECT, database);
            for (String key : driver.call(CommandType.KEYS, "*").texts()) {
                String type = type(key);
                remains.addAll(type.equals("stream") && database.equals("0") ? inStream(key) : inOtherKey(key, type));
            }
        }
        driver.call(CommandType.SELECT, "0");
        return remains;
    }

    private void checkAcksWereSeen(Group group) {
        if (!due(group).containsAll(groups.neverAcked(group))) {
            wire.saw(new Spoiled(
                    Cause.TAP_FAILED,
                    "An entry of " + Bytes.text(group.stream())
                            + " left the pending list with no XACK that the tap saw, as by a script,"
                            + " XGROUP DELCONSUMER, or a claim of a deleted entry. Ack each entry with a plain XACK."));
        }
    }

    private List<Remnant> inStream(String stream) {
        String name = Bytes.text(stream);
        List<Group> readers = readersOf(stream);
        Set<String> due = readers.stream().flatMap(group -> due(group).stream()).collect(Collectors.toSet());
        List<Remnant> remains = new ArrayList<>();
        for (Resp entry : contents(stream, "stream")) {
            String id = entry.at(0).text();
            if (readers.isEmpty() || due.contains(id)) {
                Place place = topology.placeOf(name, !readers.isEmpty(), false);
                boolean uncertain =
                        place == Place.WAITING && readers.stream().anyMatch(group -> groups.mayYetBeClaimed(group, id));
                remains.add(new Remnant(
                        entries.identify(stream, id, entry.at(1)), name, uncertain ? Place.HANDED_OFF : place));
            }
        }
        return remains;
    }

    /** A string that names no message is taken for a counter or a lock; any other value may hide one. */
    private List<Remnant> inOtherKey(String key, String type) {
        String name = Bytes.text(key);
        return contents(key, type).stream()
                .map(value -> entries.namedIn(List.of(key, value.flattened())))
                .filter(stamps -> !stamps.isEmpty() || !type.equals("string"))
                .map(stamps -> parked(stamps, name))
                .toList();
    }

    /** Named by message, so that an inbox that also keeps finished work is not taken for an outlet of good messages. */
    private Remnant parked(List<Stamp> stamps, String key) {
        Place place = topology.placeOf(key, false, false);
        boolean mayBeInbox = place == Place.HANDED_OFF && !stamps.isEmpty();
        return new Remnant(stamps, mayBeInbox ? key + " (as " + stamps.get(0).message() + ")" : key, place);
    }

    private List<Group> readersOf(String stream) {
        return groups.read().stream()
                .filter(group -> group.stream().equals(stream))
                .toList();
    }

    private String type(String key) {
        return driver.call(CommandType.TYPE, key).text();
    }

    private List<Resp> contents(String key, String type) {
        return switch (type) {
            case "none" -> List.of();
            case "stream" -> driver.call(CommandType.XRANGE, key, "-", "+").items();
            case "list" -> driver.call(CommandType.LRANGE, key, "0", "-1").items();
            case "zset" -> driver.call(CommandType.ZRANGE, key, "0", "-1").items();
            case "set" -> driver.call(CommandType.SMEMBERS, key).items();
            case "hash" -> List.of(driver.call(CommandType.HGETALL, key));
            case "string" -> List.of(driver.call(CommandType.GET, key));
            default -> List.of(Resp.NULL);
        };
    }
}
