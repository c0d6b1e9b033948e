package dev.ackcheck.spec;

import static dev.ackcheck.spec.Wording.quoted;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/**
 * One YAML value, read as the type that its key calls for.
 *
 * @param path dotted, with list items counted from 0; empty for the whole document
 * @param place the line of its key, so that an error in an alias points at the use
 */
record Value(Node node, String path, Place place, Shape shape) {
    private static final Pattern NULL = Pattern.compile("|~|null|Null|NULL");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("[+-]?\\d{1,18}");

    Value child(String key, Node child, Place at) {
        return new Value(
                child, path.isEmpty() ? key : path + "." + key, at, isList() ? shape.part("items") : shape.under(key));
    }

    String name() {
        return path.isEmpty() ? "the file" : Wording.visible(path);
    }

    /** An error whose cause starts with this value's name. */
    TargetFileException error(String predicate, String nextStep) {
        return place.error(name() + " " + predicate, nextStep);
    }

    TargetFileException invalid(String nextStep) {
        return error("cannot be " + quoted(text()), nextStep);
    }

    /** Whether YAML infers its type: it has neither quotes nor a string tag. */
    boolean isBare() {
        return node instanceof ScalarNode scalar
                && scalar.isPlain()
                && (scalar.isResolved() || !scalar.getTag().equals(Tag.STR));
    }

    boolean isNull() {
        return isBare() && NULL.matcher(((ScalarNode) node).getValue()).matches();
    }

    boolean isList() {
        return node instanceof SequenceNode;
    }

    /** The text as written, whatever type YAML would give it. */
    String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw error(
                    "must be text, but YAML reads it as a " + (isList() ? "list" : "mapping"),
                    "If it is meant as text, quote it: '...'");
        }
        if (isNull()) {
            throw error("has no value", "Give it one, in quotes if it is empty or the word null, or remove it");
        }
        return scalar.getValue();
    }

    String nonBlank() {
        if (text().isBlank()) {
            throw error("is blank", "Give it a value");
        }
        return text();
    }

    int integer(int min, int max) {
        String text = text().strip();
        if (!WHOLE_NUMBER.matcher(text).matches() || Long.parseLong(text) < min || Long.parseLong(text) > max) {
            throw invalid("Use a whole number from " + min + " to " + max);
        }
        return Integer.parseInt(text);
    }

    int positive() {
        return integer(1, Integer.MAX_VALUE);
    }

    int port() {
        return integer(1, 65_535);
    }

    boolean bool() {
        return switch (text().strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw invalid("Use true or false");
        };
    }

    /** The choice that this names, in any letter case. */
    String oneOf(Collection<String> choices) {
        String text = text().strip();
        return choices.stream()
                .filter(text::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> invalid(Wording.suggestion(text, choices)));
    }

    /** One of the choices that the schema lists for it. */
    String choice() {
        return oneOf(shape.choices());
    }

    <E extends Enum<E>> E constant(Class<E> type) {
        List<String> names = namesOf(type);
        return type.getEnumConstants()[names.indexOf(oneOf(names))];
    }

    static <E extends Enum<E>> List<String> namesOf(Class<E> type) {
        return Arrays.stream(type.getEnumConstants())
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    /** The items of a list. A lone value is a list of one, and no value is an empty list. */
    <T> List<T> list(Function<Value, T> reader) {
        if (!(node instanceof SequenceNode sequence)) {
            return isNull() ? List.of() : List.of(reader.apply(this));
        }
        List<T> items = new ArrayList<>();
        for (Node item : sequence.getValue()) {
            items.add(reader.apply(child(String.valueOf(items.size()), item, place.at(item.getStartMark()))));
        }
        return List.copyOf(items);
    }

    Section section() {
        return new Section(this);
    }
}
