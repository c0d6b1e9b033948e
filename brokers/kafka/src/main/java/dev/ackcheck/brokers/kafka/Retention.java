package dev.ackcheck.brokers.kafka;

import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.oracles.history.Setup.Bounded;
import dev.ackcheck.oracles.history.Setup.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.message.CreateTopicsRequestData;

/** The source topic's own limits. It exists before the target starts, so what the target would create it with is applied to it. */
final class Retention {
    private static final String AGE = "retention.ms";
    private static final String SIZE = "retention.bytes";
    private static final String SEGMENT = "segment.bytes";
    private static final String POLICY = "cleanup.policy";
    private static final long DEFAULT_SEGMENT = 1L << 30;

    private final Topology topology;
    private final String source;
    private final KafkaAdmin admin;
    private final Map<String, String> config = new ConcurrentHashMap<>();

    Retention(Topology topology, KafkaAdmin admin) {
        this.topology = topology;
        source = topology.source();
        this.admin = admin;
        topology.declared().stream()
                .filter(topic -> topic.name().equals(source))
                .forEach(topic -> config.putAll(KafkaAdmin.configOf(topic)));
    }

    void requested(CreateTopicsRequestData request) {
        Map<String, String> wanted = request.topics().stream()
                .filter(topic -> topic.name().equals(source) && !request.validateOnly())
                .flatMap(topic -> topic.configs().stream())
                .filter(setting -> setting.value() != null && !config.containsKey(setting.name()))
                .collect(Collectors.toMap(
                        setting -> setting.name(), setting -> setting.value(), (first, again) -> first));
        if (wanted.getOrDefault(POLICY, "delete").contains("delete")) {
            wanted.keySet().retainAll(Set.of(AGE, SIZE, SEGMENT));
            if (!wanted.isEmpty() && admin.configure(source, wanted)) {
                config.putAll(wanted);
            }
        }
    }

    List<Setup> bounds() {
        Stream<Bounded> ofOutputs = topology.declared().stream()
                .filter(topic ->
                        !topic.name().equals(source) && topology.outputs().contains(topic.name()))
                .flatMap(topic ->
                        boundsOf(KafkaAdmin.configOf(topic)).stream().map(bound -> bound.on(topic.name(), source)));
        return Stream.<Setup>concat(boundsOf(config).stream(), ofOutputs).toList();
    }

    /** Only whole segments are deleted. */
    private static List<Bounded> boundsOf(Map<String, String> config) {
        List<Bounded> bounds = new ArrayList<>();
        if (config.getOrDefault(POLICY, "delete").contains("delete")) {
            long age = number(config, AGE, -1);
            if (age > 0) {
                bounds.add(new Bounded(AGE + " " + age, Measure.MILLIS, age, false));
            }
            long size = number(config, SIZE, -1);
            if (size > 0) {
                long kept = size + number(config, SEGMENT, DEFAULT_SEGMENT);
                bounds.add(new Bounded(SIZE + " " + size + " and " + SEGMENT, Measure.BYTES, kept, false));
            }
        }
        return bounds;
    }

    private static long number(Map<String, String> config, String name, long otherwise) {
        return Long.parseLong(
                config.getOrDefault(name, Long.toString(otherwise)).strip());
    }
}
