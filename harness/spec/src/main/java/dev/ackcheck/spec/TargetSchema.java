package dev.ackcheck.spec;

import dev.ackcheck.oracles.Symptom;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The JSON Schema for editors. It knows each key and its type; the readers also check how keys go together. */
final class TargetSchema {
    private TargetSchema() {}

    static Map<Object, Object> of(Map<String, Set<String>> topologyKeysByBroker) {
        Map<Object, Object> schema = new LinkedHashMap<>(Shape.FILE.schema());
        // What stood here has been copied to each use by its anchor.
        schema.put(
                "definitions",
                new TreeMap<>(Map.of(
                        "broker", choice(topologyKeysByBroker.keySet()),
                        "oracle", choice(AcceptanceReader.ORACLES),
                        "symptom", choice(Value.namesOf(Symptom.class)),
                        "role", choice(Value.namesOf(Program.Role.class)),
                        "identity", choice(Value.namesOf(Consumes.Identity.class)),
                        "id-format", choice(Value.namesOf(Consumes.IdFormat.class)))));
        schema.put(
                "allOf",
                topologyKeysByBroker.entrySet().stream()
                        .map(broker -> topologyRule(broker.getKey(), broker.getValue()))
                        .toList());
        return schema;
    }

    private static Map<String, Object> choice(Collection<String> names) {
        return Map.of("enum", List.copyOf(names));
    }

    private static Map<String, Object> topologyRule(String broker, Set<String> keys) {
        Object names = keys.isEmpty() ? false : choice(new TreeSet<>(keys));
        return new TreeMap<>(Map.of(
                "if", inBroker("type", Map.of("const", broker)),
                "then", inBroker("topology", Map.of("additionalProperties", Map.of("propertyNames", names)))));
    }

    private static Map<String, Object> inBroker(String key, Object schema) {
        return Map.of("properties", Map.of("broker", Map.of("properties", Map.of(key, schema))));
    }
}
