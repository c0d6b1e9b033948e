package dev.ackcheck.spec;

import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Reads a scalar as the String, Long, Boolean or Double that YAML makes of it, for a broker that tells them apart. */
final class TypedScalar {
    private static final LoadSettings CORE =
            LoadSettings.builder().setSchema(new CoreSchema()).build();
    private static final int MAX_NUMBER_LENGTH = 64;

    private TypedScalar() {}

    static Object read(Value value) {
        String text = Placeholders.setting(value);
        // Inside { }, a placeholder has to be quoted.
        if (!value.isBare() && new Template(value.text()).placeholders().isEmpty()) {
            return text;
        }
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Boolean.valueOf(text);
        }
        Tag tag = CORE.getSchema().getScalarResolver().resolve(text, true);
        if (!tag.equals(Tag.INT) && !tag.equals(Tag.FLOAT)) {
            return text;
        }
        Object number = numberIn(text);
        if (number instanceof Integer || number instanceof Long) {
            return ((Number) number).longValue();
        }
        if (number instanceof Double fraction && Double.isFinite(fraction)) {
            return fraction;
        }
        throw value.invalid("Use a finite number that fits in 64 bits, or quote it");
    }

    private static @Nullable Object numberIn(String text) {
        try {
            return text.length() > MAX_NUMBER_LENGTH ? null : new Load(CORE).loadFromString(text);
        } catch (YamlEngineException e) {
            // The library resolves +.inf as a float, then fails to construct it.
            return null;
        }
    }
}
