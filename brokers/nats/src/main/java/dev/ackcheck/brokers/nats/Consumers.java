package dev.ackcheck.brokers.nats;

import static java.util.Objects.requireNonNullElse;

import dev.ackcheck.brokers.spi.Topology;
import io.nats.client.api.ConsumerInfo;
import io.nats.client.api.StreamInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The consumers that the wire has shown, for all connections. Only the tap's thread uses it. */
final class Consumers {
    private final Topology topology;
    private final NatsDriver driver;
    private final Map<List<String>, Reader> known = new LinkedHashMap<>();

    Consumers(Topology topology, NatsDriver driver) {
        this.topology = topology;
        this.driver = driver;
    }

    Reader learn(ConsumerInfo info) {
        Reader reader = known.computeIfAbsent(List.of(info.getStreamName(), info.getName()), key -> new Reader(info));
        reader.update(info);
        return reader;
    }

    /** A push delivery can overtake the answer that describes its consumer, so the server is asked then. */
    Optional<Reader> find(String stream, String name) {
        return Optional.ofNullable(known.get(List.of(stream, name)))
                .or(() -> driver.consumer(stream, name).map(this::learn));
    }

    List<Reader> pushingTo(String subscription) {
        return known.values().stream()
                .filter(reader -> {
                    String inbox = reader.config().getDeliverSubject();
                    return inbox != null && Subjects.matches(subscription, inbox);
                })
                .toList();
    }

    /** The consumers that the target has read, and that are judged. */
    List<Reader> read() {
        return known.values().stream().filter(Reader::everRead).toList();
    }

    /** What a consumer reads, by the target file's name for it; nothing for a store's watcher or another group. */
    Optional<String> destinationOf(Reader reader) {
        if (reader.stream().startsWith("KV_") || reader.stream().startsWith("OBJ_")) {
            return Optional.empty();
        }
        if (!reader.wants(topology.source()) || !streamOf(topology.source()).equals(Optional.of(reader.stream()))) {
            List<String> filters = requireNonNullElse(reader.config().getFilterSubjects(), List.of());
            return Optional.of(filters.isEmpty() ? "the stream " + reader.stream() : String.join(", ", filters));
        }
        return Optional.of(topology.source())
                .filter(source -> topology.group() == null || reader.name().equals(topology.group()));
    }

    /** The subject, and the outputs whose wildcards cover it. */
    Set<String> namesOf(String subject) {
        return Stream.concat(
                        Stream.of(subject),
                        topology.outputs().stream().filter(output -> Subjects.matches(output, subject)))
                .collect(Collectors.toSet());
    }

    /** Whether it is a dead-letter or retry subject that no stream captures here, though one may in production. */
    boolean lacksItsStream(String subject) {
        return (topology.isDeadLetter(subject) || topology.retry().contains(subject))
                && streamOf(subject).isEmpty();
    }

    private Optional<String> streamOf(String subject) {
        return driver.streams().stream()
                .map(StreamInfo::getConfiguration)
                .filter(config -> config.getSubjects().stream().anyMatch(filter -> Subjects.matches(filter, subject)))
                .map(config -> config.getName())
                .findFirst();
    }
}
