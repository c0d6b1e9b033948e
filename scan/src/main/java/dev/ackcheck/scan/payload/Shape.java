package dev.ackcheck.scan.payload;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a piece of JSON must look like.
 *
 * @param fields an object's; a list has one, with no name, unless nothing is known of its items
 * @param choices the only values that it may have, or those that the code compares it with
 */
public record Shape(Form form, Map<String, Shape> fields, List<String> choices) {
    public enum Form {
        UNKNOWN,
        OBJECT,
        LIST,
        TEXT,
        INTEGER,
        DECIMAL,
        BOOLEAN,
        UUID,
        EMAIL,
        URL,
        INSTANT,
        LOCAL_TIME,
        DATE
    }

    public static final Shape UNKNOWN = of(Form.UNKNOWN);

    public static Shape of(Form form) {
        return new Shape(form, Map.of(), List.of());
    }

    public static Shape object(Map<String, Shape> fields) {
        return new Shape(Form.OBJECT, fields, List.of());
    }

    static Shape listOf(Shape item) {
        return new Shape(Form.LIST, item.isKnown() ? Map.of("", item) : Map.of(), List.of());
    }

    static Shape oneOf(List<String> choices) {
        return new Shape(Form.TEXT, Map.of(), choices);
    }

    public boolean isKnown() {
        return form != Form.UNKNOWN;
    }

    /** With the other's fields too. Where both say what something is, this one wins. */
    public Shape and(Shape other) {
        if (form != other.form) {
            return isKnown() ? this : other;
        }
        Map<String, Shape> both = new LinkedHashMap<>(fields);
        other.fields.forEach((name, field) -> both.merge(name, field, Shape::and));
        return new Shape(form, both, choices.isEmpty() ? other.choices : choices);
    }
}
