package dev.ackcheck.brokers.redis;

import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.runtime.resp.Bytes;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the wire has shown of the target's consumer groups, over all connections. Only the tap's thread uses it. */
final class Groups {
    private record Key(Group group, String id) {}

    private final Topology topology;
    private final Map<Group, Integer> newestReader = new LinkedHashMap<>();
    private final Map<Group, Integer> newestLooker = new HashMap<>();
    private final Map<Key, Delivery> unacked = new HashMap<>();
    private final Set<Key> acksPassed = new HashSet<>();

    private long longestIdleAsked;

    Groups(Topology topology) {
        this.topology = topology;
    }

    boolean judged(Group group) {
        return topology.group() == null
                || !Bytes.text(group.stream()).equals(topology.source())
                || Bytes.text(group.name()).equals(topology.group());
    }

    /** Whether it is the source or an output. */
    boolean judges(String stream) {
        return topology.judged().anyMatch(Bytes.text(stream)::equals);
    }

    void readBy(Group group, int instance) {
        newestReader.merge(group, instance, Math::max);
    }

    List<Group> read() {
        return List.copyOf(newestReader.keySet());
    }

    /** The instance has claimed, or asked about, pending entries that have been idle for this long. */
    void looked(Group group, int instance, long idleMillis) {
        newestLooker.merge(group, instance, Math::max);
        longestIdleAsked = Math.max(longestIdleAsked, idleMillis);
    }

    Duration longestIdleAsked() {
        return Duration.ofMillis(longestIdleAsked);
    }

    void delivered(Delivery delivery) {
        if (!delivery.autoAck()) {
            Key key = new Key(delivery.group(), delivery.id());
            unacked.put(key, delivery);
        }
    }

    Optional<Delivery> unacked(Group group, String id) {
        return Optional.ofNullable(unacked.get(new Key(group, id)));
    }

    void ackPassed(Group group, String id) {
        acksPassed.add(new Key(group, id));
    }

    Optional<Delivery> acked(Group group, String id) {
        return Optional.ofNullable(unacked.remove(new Key(group, id)));
    }

    /** The entries that must still be pending, since no ack of them went through the tap. */
    List<String> neverAcked(Group group) {
        return unacked.keySet().stream()
                .filter(key -> key.group().equals(group) && !acksPassed.contains(key))
                .map(Key::id)
                .toList();
    }

    /** A dead instance's entry is stranded only if no later instance looked for pending entries. */
    boolean mayYetBeClaimed(Group group, String id) {
        return unacked(group, id)
                .filter(held -> newestReader.getOrDefault(group, 0) > held.instance())
                .filter(held -> newestLooker.getOrDefault(group, 0) > held.instance())
                .isPresent();
    }
}
