package dev.ackcheck.spec;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Route;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Reads {@code broker}. */
final class BrokerReader {
    private final Map<String, Set<String>> topologyKeysByType = new TreeMap<>();

    BrokerReader(Map<String, Set<String>> topologyKeysByType) {
        topologyKeysByType.forEach((type, keys) -> this.topologyKeysByType.put(type, Set.copyOf(keys)));
    }

    Target.Broker read(Value value) {
        Section broker = value.section().known();
        String type = broker.required("type", String.join(" or ", topologyKeysByType.keySet()))
                .oneOf(topologyKeysByType.keySet());
        List<Destination> topology = new ArrayList<>();
        broker.section("topology")
                .map(entry -> entry.section().only(topologyKeys(type)))
                .forEach((name, entry) -> topology.add(destination(name, entry)));
        return new Target.Broker(
                type,
                broker.optional("version")
                        .map(listed -> versions(listed, broker, type))
                        .orElse(List.of()),
                broker.optional("image").map(Placeholders::nonBlankLiteral).orElse(null),
                broker.optional("listen").map(Value::port).orElse(null),
                broker.section("config").map(Placeholders::setting),
                List.copyOf(topology));
    }

    /** Each names a folder of the results. */
    private static List<String> versions(Value value, Section broker, String type) {
        if (!value.isList()) {
            return List.of(ComposeFile.version(value, type));
        }
        List<String> versions = value.list(Names::explicit);
        if (versions.isEmpty() || versions.stream().distinct().count() < versions.size()) {
            throw value.error(
                    versions.isEmpty() ? "is empty" : "lists a version twice", "List each once, as in [4.1.0, 4.4.0]");
        }
        if (versions.size() > 1) {
            broker.refuse("fixes one version, and broker.version lists several", "image");
        }
        return versions;
    }

    Map<String, Set<String>> topologyKeysByType() {
        return topologyKeysByType;
    }

    boolean hasExchanges(String type) {
        return topologyKeys(type).contains("bindings");
    }

    List<String> placeholders(String type) {
        List<String> names = new ArrayList<>(List.of("broker.url", "broker.address", "broker.host", "broker.port"));
        if (topologyKeys(type).contains("visibility")) {
            names.add("queue.url");
        }
        return names;
    }

    private Set<String> topologyKeys(String type) {
        return requireNonNull(topologyKeysByType.get(type));
    }

    private static Destination destination(String name, Section entry) {
        Map<String, Object> arguments =
                new LinkedHashMap<>(entry.section("arguments").map(TypedScalar::read));
        arguments.putAll(entry.section("config").map(TypedScalar::read));
        entry.optional("max-length").ifPresent(length -> arguments.put("max-length", length.positive()));
        return new Destination(
                name,
                entry.optional("partitions").map(Value::positive).orElse(1),
                entry.optional("type").map(Value::choice).orElse(null),
                Collections.unmodifiableMap(arguments),
                entry.list("bindings", binding -> route(binding, "key", name)),
                entry.list("subjects", Placeholders::nonBlankLiteral),
                QueueSettingsReader.read(name, entry));
    }

    /** An exchange, and a routing key that defaults to the queue's name. */
    static Route route(Value value, String keyName, String queue) {
        Section route = value.section().known();
        return new Route(
                Placeholders.nonBlankLiteral(route.required("exchange", "shop")),
                route.optional(keyName).map(Placeholders::literal).orElse(queue));
    }
}
