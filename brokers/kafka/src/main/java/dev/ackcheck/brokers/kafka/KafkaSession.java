package dev.ackcheck.brokers.kafka;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.oracles.history.Setup.DeadLettersGo;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.spi.Wire;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;

/** One trial on a wiped server. */
record KafkaSession(
        Topology topology,
        Wire wire,
        Offsets offsets,
        KafkaAdmin admin,
        KafkaDriver driver,
        Tap tap,
        Members members,
        Retention retention)
        implements Session {
    @Override
    public int port() {
        return tap.port();
    }

    @Override
    public int ownPort() {
        return driver.port();
    }

    @Override
    public String url() {
        return "127.0.0.1:" + port();
    }

    /** Copies with a key share a partition, and a partition has one consumer. */
    @Override
    public boolean copiesCanRace(boolean keyed) {
        return !keyed && lanes() > 1;
    }

    @Override
    public int lanes() {
        return admin.partitionsOf(topology.source()).size();
    }

    @Override
    public void send(List<Outgoing> messages) {
        List<RecordMetadata> stored = driver.publish(topology.source(), lanes(), messages);
        for (int i = 0; i < stored.size(); i++) {
            TopicPartition partition =
                    new TopicPartition(topology.source(), stored.get(i).partition());
            offsets.stored(
                    partition, stored.get(i).offset(), List.of(messages.get(i).stamp()));
        }
    }

    @Override
    public int offer(List<Outgoing> messages) {
        return driver.publish(topology.source(), lanes(), messages).size();
    }

    @Override
    public List<Setup> survey() {
        return Stream.concat(
                        retention.bounds().stream(),
                        admin.topics().stream().filter(topology::isDeadLetter).map(DeadLettersGo::new))
                .toList();
    }

    @Override
    public List<Letter> deadLetters() {
        List<String> topics = admin.topics().stream()
                .filter(topic -> !topology.feedsTarget(topic))
                .toList();
        return driver.read(uncommitted(topics, Map.of())).stream()
                .filter(record -> remnant(record).place() == Place.DEAD_LETTER)
                .map(record -> new Letter(
                        remnant(record).stamps(),
                        record.topic(),
                        Records.arrival(record).body(),
                        Records.headers(record)))
                .toList();
    }

    @Override
    public long backlog() {
        List<String> feeding = admin.topics().stream()
                .filter(topic -> topology.feedsTarget(topic) || offsets.fetched(topic))
                .toList();
        Map<TopicPartition, Long> behind = uncommitted(feeding, committed());
        long known = behind.entrySet().stream()
                .mapToLong(start -> offsets.knownFrom(start.getKey(), start.getValue()))
                .sum();
        if (known > 0) {
            return known;
        }
        // A target that feeds its own topic never catches up, but what it wrote while it had our messages may be one of
        // them.
        Map<TopicPartition, Long> ends = offsets.endsOnceThrough(() -> admin.ends(feeding));
        // The gap to the end may be only transaction markers, which takes a read to tell.
        return driver.read(behind).stream()
                .filter(record -> record.offset()
                                < ends.getOrDefault(
                                        new TopicPartition(record.topic(), record.partition()), Long.MAX_VALUE)
                        || !remnant(record).stamps().isEmpty())
                .count();
    }

    @Override
    public List<Remnant> remains() {
        Map<TopicPartition, Long> committed = committed();
        committed.keySet().removeIf(partition -> topology.isDeadLetter(partition.topic()));
        return driver.read(uncommitted(admin.topics(), committed)).stream()
                .map(this::remnant)
                .toList();
    }

    private Remnant remnant(ConsumerRecord<byte[], byte[]> record) {
        boolean marked = Arrays.stream(record.headers().toArray())
                .anyMatch(header -> header.key().startsWith("kafka_dlt-"));
        return new Remnant(
                Records.identify(wire, record.headers().toArray(), record.key(), record.value()),
                record.topic(),
                topology.placeOf(record.topic(), offsets.fetched(record.topic()), marked));
    }

    private Map<TopicPartition, Long> uncommitted(Collection<String> topics, Map<TopicPartition, Long> committed) {
        Map<TopicPartition, Long> starts = new HashMap<>();
        admin.ends(topics).forEach((partition, end) -> {
            long start = committed.getOrDefault(partition, 0L);
            if (start < end) {
                starts.put(partition, start);
            }
        });
        return starts;
    }

    private Map<TopicPartition, Long> committed() {
        Map<TopicPartition, Long> committed = new HashMap<>();
        for (String group : admin.groups()) {
            admin.committed(group).forEach((partition, offset) -> {
                if (offsets.judges(group, partition.topic())) {
                    committed.merge(partition, offset, Math::min);
                }
            });
        }
        return committed;
    }

    @Override
    public List<Arrival> arrivals(String output) {
        return driver.follow(admin.ends(List.of(output))).stream()
                .map(Records::arrival)
                .toList();
    }

    @Override
    public void beforeStop() {
        tap.shut();
    }

    @Override
    public void afterRestart() {
        tap.listen();
    }

    @Override
    public void cut(Runnable first) {
        tap.cut(first);
    }

    @Override
    public void disconnect(int instance) {
        tap.disconnect(instance);
        members.died(instance);
    }

    @Override
    public Optional<String> fastForward() {
        return (tap.idle() ? admin.evictMembers() : members.removeDead())
                ? Optional.of("removed the dead member from its group")
                : Optional.empty();
    }

    @Override
    public void close() {
        tap.close();
        driver.close();
    }

    @Override
    public Map<String, String> placeholders() {
        return Map.of("broker.user", "ackcheck", "broker.password", wire.password());
    }
}
