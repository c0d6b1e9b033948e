package dev.ackcheck.brokers.nats;

import static java.util.Objects.requireNonNullElse;

import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Stamp;
import io.nats.client.api.AckPolicy;
import io.nats.client.api.ConsumerConfiguration;
import io.nats.client.api.ConsumerInfo;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One JetStream consumer of the target, and what has become of each message that it was sent. */
final class Reader {
    enum State {
        IN_HAND,
        RETURNED,
        ACKED,
        TERMINATED
    }

    record Delivery(AckSubject ack, String subject, List<Stamp> stamps, int instance, State state) {
        boolean open() {
            return state == State.IN_HAND || state == State.RETURNED;
        }
    }

    static final String LEASE = "AckWait";

    private final NavigableMap<Long, Delivery> deliveries = new TreeMap<>();
    private final Set<Link> links = new HashSet<>();
    private ConsumerInfo info;
    private long seen;

    Reader(ConsumerInfo info) {
        this.info = info;
    }

    void update(ConsumerInfo latest) {
        info = latest;
    }

    String stream() {
        return info.getStreamName();
    }

    String name() {
        return info.getName();
    }

    ConsumerConfiguration config() {
        return info.getConsumerConfiguration();
    }

    boolean autoAck() {
        return config().getAckPolicy() == AckPolicy.None;
    }

    /** A durable push consumer with no queue group takes one subscriber, and one pending ack leaves no room for two. */
    boolean exclusive() {
        boolean lonePush = config().getDeliverSubject() != null && config().getDeliverGroup() == null;
        return config().getDurable() != null && (lonePush || config().getMaxAckPending() == 1);
    }

    /** A backoff list takes the place of AckWait. */
    Duration firstAckWait() {
        return config().getBackoff().stream().findFirst().orElseGet(this::longestAckWait);
    }

    Duration longestAckWait() {
        return Stream.concat(Stream.ofNullable(config().getAckWait()), config().getBackoff().stream())
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    boolean wants(String subject) {
        List<String> filters = requireNonNullElse(config().getFilterSubjects(), List.of());
        return filters.isEmpty() || filters.stream().anyMatch(filter -> Subjects.matches(filter, subject));
    }

    /** Returns whether the connection is new to this consumer. */
    boolean readBy(Link link) {
        return links.add(link);
    }

    boolean everRead() {
        return !links.isEmpty();
    }

    /** Nobody comes back to an ephemeral consumer. */
    boolean abandoned() {
        return config().getDurable() == null && links.stream().noneMatch(Link::clientConnected);
    }

    void sent(AckSubject ack, String subject, List<Stamp> stamps, int instance) {
        seen++;
        deliveries.put(
                ack.sequence(), new Delivery(ack, subject, stamps, instance, autoAck() ? State.ACKED : State.IN_HAND));
    }

    long deliveriesSeen() {
        return seen;
    }

    Optional<Delivery> delivery(long sequence) {
        return Optional.ofNullable(deliveries.get(sequence));
    }

    /** The open deliveries that an ack of this sequence settles. */
    List<Delivery> coveredBy(long sequence) {
        long first = config().getAckPolicy() == AckPolicy.All ? 0 : sequence;
        return deliveries.subMap(first, true, sequence, true).values().stream()
                .filter(Delivery::open)
                .toList();
    }

    List<Delivery> inHand() {
        return deliveries.values().stream()
                .filter(delivery -> delivery.state() == State.IN_HAND)
                .toList();
    }

    void mark(Delivery delivery, State state) {
        deliveries.put(
                delivery.ack().sequence(),
                new Delivery(delivery.ack(), delivery.subject(), delivery.stamps(), delivery.instance(), state));
    }
}
