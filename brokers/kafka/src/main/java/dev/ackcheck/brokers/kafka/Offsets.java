package dev.ackcheck.brokers.kafka;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.runtime.spi.Stamp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.jspecify.annotations.Nullable;

/** Which message is at which offset, and how far each group has committed. Shared by a trial's connections. */
final class Offsets {
    /** A request to move a group's position, which acks every record before it. */
    record Commit(String group, TopicPartition partition, long offset) {}

    private record Position(String group, TopicPartition partition) {}

    private final String source;
    private final @Nullable String judgedGroup;
    private final Map<Uuid, String> topicNames = new HashMap<>();
    private final Map<TopicPartition, NavigableMap<Long, List<Stamp>>> logs = new HashMap<>();
    private final Map<Position, Long> committed = new HashMap<>();
    private final Map<String, List<Commit>> transactions = new HashMap<>();
    private final Set<String> fetched = new HashSet<>();
    private volatile @Nullable Map<TopicPartition, Long> ends;

    Offsets(String source, @Nullable String judgedGroup) {
        this.source = source;
        this.judgedGroup = judgedGroup;
    }

    boolean judges(String group, String topic) {
        return judgedGroup == null || !topic.equals(source) || judgedGroup.equals(group);
    }

    synchronized void named(Uuid id, String topic) {
        topicNames.put(id, topic);
    }

    /** Newer requests carry a topic's id alone, which the client had from a metadata response. */
    synchronized TopicPartition partition(String name, Uuid id, int index) {
        return new TopicPartition(
                name.isEmpty() ? requireNonNull(topicNames.get(id), "a topic id that no metadata named") : name, index);
    }

    synchronized void fetching(String topic) {
        fetched.add(topic);
    }

    synchronized boolean fetched(String topic) {
        return fetched.contains(topic);
    }

    synchronized void stored(TopicPartition partition, long offset, List<Stamp> stamps) {
        if (!stamps.isEmpty()) {
            log(partition).put(offset, stamps);
            ends = null;
        }
    }

    synchronized int knownFrom(TopicPartition partition, long offset) {
        return log(partition).tailMap(offset).size();
    }

    synchronized List<Stamp> newlyCovered(Commit commit) {
        long from = committed.getOrDefault(new Position(commit.group(), commit.partition()), 0L);
        if (from >= commit.offset()
                || !judges(commit.group(), commit.partition().topic())) {
            return List.of();
        }
        return log(commit.partition()).subMap(from, commit.offset()).values().stream()
                .flatMap(List::stream)
                .toList();
    }

    synchronized void committed(Commit commit) {
        committed.put(new Position(commit.group(), commit.partition()), commit.offset());
    }

    synchronized void addToTransaction(String transactionalId, List<Commit> commits) {
        transactions.computeIfAbsent(transactionalId, id -> new ArrayList<>()).addAll(commits);
    }

    synchronized List<Commit> inTransaction(String transactionalId) {
        return List.copyOf(transactions.getOrDefault(transactionalId, List.of()));
    }

    synchronized void endTransaction(String transactionalId) {
        transactions.remove(transactionalId);
    }

    private NavigableMap<Long, List<Stamp>> log(TopicPartition partition) {
        return logs.computeIfAbsent(partition, key -> new TreeMap<>());
    }

    /** Where the partitions ended when this was first asked since the last of the trial's messages came. */
    Map<TopicPartition, Long> endsOnceThrough(Supplier<Map<TopicPartition, Long>> now) {
        Map<TopicPartition, Long> known = ends;
        if (known == null) {
            known = now.get();
            ends = known;
        }
        return known;
    }
}
