package dev.ackcheck.spec;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Route;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads {@code broker}. */
final class BrokerReader {
    private static final Map<String, BrokerType> INSTALLED = BrokerType.installed();

    static BrokerType typeOf(Target.Broker broker) {
        return BrokerType.named(broker.type(), INSTALLED).orElseThrow();
    }

    Target.Broker read(Value value) {
        Section broker = value.section().known();
        String type =
                broker.required("type", String.join(" or ", INSTALLED.keySet())).oneOf(INSTALLED.keySet());
        BrokerType kind = requireNonNull(INSTALLED.get(type));
        if (!kind.hasServer()) {
            broker.refuse(
                    "is for a server, and Ackcheck is the sender of " + type,
                    "version",
                    "image",
                    "topology",
                    "tls",
                    "hosts");
        }
        List<Destination> topology = new ArrayList<>();
        broker.section("topology")
                .map(entry -> entry.section().only(kind.topologyKeys()))
                .forEach((name, entry) -> topology.add(destination(name, entry)));
        return new Target.Broker(
                type,
                broker.optional("version")
                        .map(listed -> versions(listed, broker, kind))
                        .orElse(List.of()),
                broker.optional("image").map(Placeholders::nonBlankLiteral).orElse(null),
                broker.optional("listen").map(Value::port).orElse(null),
                broker.section("config").map(Placeholders::setting),
                List.copyOf(topology));
    }

    /** Each names a folder of the results. */
    private static List<String> versions(Value value, Section broker, BrokerType type) {
        if (!value.isList()) {
            return List.of(ComposeFile.version(value, type.name(), type.signs()));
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
        Map<String, Set<String>> keys = new TreeMap<>();
        INSTALLED.forEach((name, type) -> keys.put(name, type.topologyKeys()));
        return keys;
    }

    static List<String> placeholders(BrokerType type) {
        return Stream.concat(
                        type.hasServer()
                                ? Stream.of("broker.url", "broker.address", "broker.host", "broker.port")
                                : Stream.empty(),
                        type.placeholders().stream())
                .toList();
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
