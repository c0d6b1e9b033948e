package dev.ackcheck.brokers.kafka;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;

/**
 * Tells when a partition's first records are fetched again unread. librdkafka drops an answer if the partition was
 * resumed or repositioned meanwhile, as can happen while it starts, and asks for the same offset. An answer that it
 * keeps moves its next fetch on.
 *
 * <p>One answer alone is excused, since a client with a full buffer that seeks back to retry looks the same.
 */
final class FirstAnswers {
    private final Set<TopicPartition> answered = new HashSet<>();
    private final Map<TopicPartition, Set<Long>> maybeDropped = new HashMap<>();

    void movedOn(TopicPartition partition) {
        maybeDropped.remove(partition);
    }

    /** Notes an answer's offsets, and returns those of the dropped answer that it replaces, if any. */
    Set<Long> replacedBy(TopicPartition partition, Set<Long> offsets) {
        if (offsets.isEmpty()) {
            return Set.of();
        }
        if (answered.add(partition)) {
            maybeDropped.put(partition, Set.copyOf(offsets));
            return Set.of();
        }
        return Objects.requireNonNullElse(maybeDropped.remove(partition), Set.of());
    }
}
