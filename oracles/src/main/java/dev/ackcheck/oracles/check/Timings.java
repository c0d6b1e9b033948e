package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.History;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The times that a passed control run took, from each message's first delivery. */
final class Timings {
    // A line and an ack reach us by different paths, so a smaller gap says nothing of their order.
    private static final long CLEAR_GAP_MILLIS = 50;

    private final Map<String, Long> leastGapAfterAck = new HashMap<>();
    private final Map<String, Entry<?>> delivered;
    private final Map<String, Entry<?>> acked;
    private final Map<String, Entry<?>> firstEffect;
    private final Map<String, Entry<?>> lastEffect = new HashMap<>();

    Timings(History history) {
        delivered = firstOfEach(history, Delivered.class);
        acked = firstOfEach(history, Acked.class);
        firstEffect = firstOfEach(history, EffectApplied.class);
        // A publish is seen to have applied only some time after it left.
        firstOfEach(history, EffectArrived.class)
                .forEach((message, left) ->
                        firstEffect.merge(message, left, (one, other) -> one.seq() < other.seq() ? one : other));
        history.entries(EffectApplied.class).forEach(entry -> {
            lastEffect.put(entry.event().message(), entry);
            leastGapAfterAck.merge(
                    entry.event().effect(),
                    entry.millis()
                            - acked.getOrDefault(entry.event().message(), entry).millis(),
                    Math::min);
        });
    }

    private static Map<String, Entry<?>> firstOfEach(History history, Class<? extends Event.AboutMessage> type) {
        Map<String, Entry<?>> first = new HashMap<>();
        history.entries(type).forEach(entry -> first.putIfAbsent(entry.event().message(), entry));
        return first;
    }

    Duration handling() {
        return longestUntil(lastEffect);
    }

    Duration ackLatency() {
        return longestUntil(acked);
    }

    Duration pace() {
        long[] ends =
                lastEffect.values().stream().mapToLong(Entry::millis).sorted().toArray();
        return Duration.ofMillis(IntStream.range(1, ends.length)
                .mapToLong(i -> ends[i] - ends[i - 1])
                .min()
                .orElse(0));
    }

    boolean acksFirst() {
        return acked.entrySet().stream()
                .anyMatch(ack -> ack.getValue().seq()
                        < firstEffect.getOrDefault(ack.getKey(), ack.getValue()).seq());
    }

    Set<String> afterAck() {
        return leastGapAfterAck.entrySet().stream()
                .filter(gap -> gap.getValue() >= CLEAR_GAP_MILLIS)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private Duration longestUntil(Map<String, Entry<?>> ends) {
        return Duration.ofMillis(delivered.entrySet().stream()
                .mapToLong(start ->
                        ends.getOrDefault(start.getKey(), start.getValue()).millis()
                                - start.getValue().millis())
                .max()
                .orElse(0));
    }
}
