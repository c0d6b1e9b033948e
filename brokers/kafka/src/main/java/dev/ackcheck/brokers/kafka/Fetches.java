package dev.ackcheck.brokers.kafka;

import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.HoldPoint;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.message.FetchRequestData;
import org.apache.kafka.common.message.FetchResponseData;
import org.apache.kafka.common.message.FetchResponseData.AbortedTransaction;

/** Turns one connection's fetches into subscriptions and deliveries. */
final class Fetches {
    private record Fetched(String topic, Stamp stamp, boolean counted) {}

    private final Link link;
    private final Wire wire;
    private final Offsets offsets;
    // Within a fetch session, a request leaves out the partitions whose position has not moved.
    private final Map<TopicPartition, Long> positions = new HashMap<>();
    private final FirstAnswers firstAnswers = new FirstAnswers();

    Fetches(Link link, Wire wire, Offsets offsets) {
        this.link = link;
        this.wire = wire;
        this.offsets = offsets;
    }

    /** A fetch proves that the consumer is both assigned and positioned. */
    void requested(FetchRequestData request) {
        request.topics().forEach(topic -> topic.partitions().forEach(wanted -> {
            TopicPartition partition = offsets.partition(topic.topic(), topic.topicId(), wanted.partition());
            Long before = positions.put(partition, wanted.fetchOffset());
            if (before == null) {
                offsets.fetching(partition.topic());
                wire.saw(new Subscribed(link.instance(), partition.topic(), partition.partition(), false, 0));
            } else if (before != wanted.fetchOffset()) {
                firstAnswers.movedOn(partition);
            }
        }));
    }

    void answered(FetchResponseData response, boolean dropsAnswers, Runnable passOn) {
        List<Fetched> fetched = new ArrayList<>();
        response.responses().forEach(topic -> topic.partitions().forEach(data -> {
            TopicPartition partition = offsets.partition(topic.topic(), topic.topicId(), data.partitionIndex());
            // Only a read_committed fetch is told of aborted transactions, whose records the client then drops.
            List<AbortedTransaction> aborted = Objects.requireNonNullElse(data.abortedTransactions(), List.of());
            // A batch comes whole, and the client skips what lies before its position.
            NavigableMap<Long, List<Stamp>> records = Records.identifyAll(wire, data.records(), aborted)
                    .tailMap(positions.getOrDefault(partition, 0L), true);
            Set<Long> counted = dropsAnswers ? firstAnswers.replacedBy(partition, records.keySet()) : Set.of();
            records.forEach((offset, stamps) -> {
                if (stamps.isEmpty() || wire.follows(stamps.get(0).message())) {
                    offsets.stored(partition, offset, stamps);
                }
                stamps.forEach(stamp -> fetched.add(new Fetched(partition.topic(), stamp, counted.contains(offset))));
            });
        }));
        link.toClient()
                .passUnless(
                        wire.holds()
                                .covering(HoldPoint.DELIVERY, fetched.stream().map(Fetched::stamp)),
                        () -> fetched.forEach(record -> wire.saw(new DeliveryWithheld(
                                link.instance(), record.stamp().message(), false))),
                        () -> {
                            fetched.stream()
                                    .filter(record -> !record.counted())
                                    .forEach(record -> wire.saw(new Delivered(
                                            link.instance(),
                                            record.stamp().message(),
                                            record.stamp().copy(),
                                            record.topic(),
                                            false)));
                            passOn.run();
                        });
    }
}
