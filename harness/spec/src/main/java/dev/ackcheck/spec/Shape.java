package dev.ackcheck.spec;

import static java.util.Objects.requireNonNull;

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
            .loadFromInputStream(Shape.class.getResourceAsStream("target.schema.yaml")));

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
}
