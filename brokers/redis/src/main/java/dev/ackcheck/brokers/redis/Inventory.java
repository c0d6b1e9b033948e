package dev.ackcheck.brokers.redis;

import dev.ackcheck.brokers.resp.Keyspace;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.resp.Bytes;
import dev.ackcheck.runtime.resp.Resp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads from the server where messages are: in streams, and in any other key that a target could park one in. */
record Inventory(Topology topology, Wire wire, Groups groups, Entries entries, RedisDriver driver, Keyspace keyspace) {
    long backlog() {
        long unread = Stream.concat(topology.queues().stream(), topology.retry().stream())
                .map(Bytes::of)
                .filter(key -> readersOf(key).isEmpty())
                .mapToLong(key ->
                        keyspace.keys().contents(key, keyspace.keys().type(key)).size())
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
        return keyspace.keys()
                .search(key -> key.type().equals("stream") && key.inFirstDatabase()
                        ? inStream(key.name())
                        : keyspace.parkedIn(key, entries::namedIn));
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
        for (Resp entry : keyspace.keys().contents(stream, "stream")) {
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

    private List<Group> readersOf(String stream) {
        return groups.read().stream()
                .filter(group -> group.stream().equals(stream))
                .toList();
    }
}
