package dev.ackcheck.spec;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.stores.spi.StoreType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** The part of the target file's schema that describes one value. */
record Shape(Map<?, ?> schema) {
    static final Shape FILE = new Shape((Map<?, ?>) new Load(LoadSettings.builder()
                            .setSchema(new CoreSchema())
                            .setMaxAliasesForCollections(Integer.MAX_VALUE)
                            .build())
                    .loadFromInputStream(Shape.class.getResourceAsStream("target.schema.yaml")))
            .withStores();

    /** Of what is under a key of this mapping. */
    Shape under(String key) {
        return part("properties").schema.containsKey(key) ? part("properties").part(key) : part("additionalProperties");
    }

    Shape part(String keyword) {
        return new Shape(schema.get(keyword) instanceof Map<?, ?> part ? part : Map.of());
    }

    List<String> keys() {
        return part("properties").schema.keySet().stream().map(String::valueOf).toList();
    }

    List<String> choices() {
        return ((List<?>) requireNonNull(schema.get("enum")))
                .stream().map(String::valueOf).toList();
    }

    private Shape withStores() {
        Shape definitions = part("definitions");
        Map<Object, Object> keys = new LinkedHashMap<>(part("properties").schema);
        StoreType.installed().forEach((name, type) -> {
            Map<Object, Object> own = new LinkedHashMap<>(definitions.part("store").schema);
            own.keySet().retainAll(type.keys());
            own.putAll(definitions.part(type.hasServer() ? "server" : "address").schema);
            Map<Object, Object> store = new LinkedHashMap<>(definitions.part("keys").schema);
            store.put(
                    "description",
                    type.hasServer() ? "A real server for the target's data." : "A stand-in for that service.");
            store.put("$comment", type.hasServer() ? "database.md" : "schemas.md");
            store.put("properties", own);
            keys.put(name, store);
        });
        Map<Object, Object> file = new LinkedHashMap<>(schema);
        file.put("properties", keys);
        return new Shape(file);
    }
}
