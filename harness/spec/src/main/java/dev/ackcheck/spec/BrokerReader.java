package dev.ackcheck.spec;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Route;
import java.util.ArrayList;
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
        Section broker = value.section().only("type", "version", "image", "listen", "config", "topology");
        String type = broker.required("type", String.join(" or ", topologyKeysByType.keySet()))
                .oneOf(topologyKeysByType.keySet());
        List<Destination> topology = new ArrayList<>();
        broker.section("topology")
                .map(entry -> entry.section().only(topologyKeys(type)))
                .forEach((name, entry) -> topology.add(destination(name, entry)));
        return new Target.Broker(
                type,
                broker.optional("version").map(Placeholders::nonBlankLiteral).orElse(null),
                broker.optional("image").map(Placeholders::nonBlankLiteral).orElse(null),
                broker.optional("listen").map(Value::port).orElse(null),
                broker.section("config").map(Placeholders::setting),
                List.copyOf(topology));
    }

    boolean hasExchanges(String type) {
        return topologyKeys(type).contains("bindings");
    }

    boolean hasQueueUrls(String type) {
        return topologyKeys(type).contains("visibility");
    }

    private Set<String> topologyKeys(String type) {
        return requireNonNull(topologyKeysByType.get(type));
    }

    private static Destination destination(String name, Section entry) {
        return new Destination(
                name,
                entry.optional("partitions").map(Value::positive).orElse(1),
                entry.optional("type")
                        .map(type -> type.oneOf(List.of("classic", "quorum")))
                        .orElse(null),
                entry.section("arguments").map(TypedScalar::read),
                entry.list("bindings", binding -> route(binding, "key", name)),
                entry.list("subjects", Placeholders::nonBlankLiteral),
                QueueSettingsReader.read(name, entry));
    }

    /** An exchange, and a routing key that defaults to the queue's name. */
    static Route route(Value value, String keyName, String queue) {
        Section route = value.section().only("exchange", keyName);
        return new Route(
                Placeholders.nonBlankLiteral(route.required("exchange", "shop")),
                route.optional(keyName).map(Placeholders::literal).orElse(queue));
    }
}
