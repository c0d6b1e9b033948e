package dev.ackcheck.spec;

import static dev.ackcheck.spec.Wording.quoted;
import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** A mapping in the target file. */
final class Section {
    private final Value owner;
    private final Map<String, Value> entries;

    Section(Value owner) {
        this.owner = owner;
        this.entries = Entries.of(owner);
    }

    /** Refuses keys that have no meaning beside the others. */
    void refuse(String why, String... keys) {
        Optional<Value> misplaced =
                Stream.of(keys).flatMap(key -> optional(key).stream()).findFirst();
        if (misplaced.isPresent()) {
            throw misplaced.get().error(why, "Remove it");
        }
    }

    /** Refuses a key that the schema does not have here. */
    Section known() {
        return only(owner.shape().keys());
    }

    Section only(Collection<String> keys) {
        entries.forEach((key, value) -> {
            if (!keys.contains(key)) {
                throw value.place()
                        .error(
                                "unknown key " + quoted(key) + (owner.path().isEmpty() ? "" : " in " + owner.name()),
                                keys.isEmpty() ? "Remove it" : Wording.suggestion(key, keys));
            }
        });
        return this;
    }

    Optional<Value> optional(String key) {
        return Optional.ofNullable(entries.get(key));
    }

    /** For a key that is known to be present. */
    Value get(String key) {
        return requireNonNull(entries.get(key), key);
    }

    Value required(String key, String example) {
        return optional(key)
                .orElseThrow(() -> owner.error("lacks " + quoted(key), "Add it, as in " + key + ": " + example));
    }

    /** The mapping under this key, empty where the key is absent. */
    Section section(String key) {
        Node nothing = new ScalarNode(Tag.NULL, "", ScalarStyle.PLAIN);
        return optional(key)
                .orElseGet(() -> owner.child(key, nothing, owner.place()))
                .section();
    }

    <T> List<T> list(String key, Function<Value, T> reader) {
        return optional(key).map(value -> value.list(reader)).orElse(List.of());
    }

    /** Which one of these keys is present, if any. */
    Optional<String> atMostOneOf(String... keys) {
        List<String> present =
                entries.keySet().stream().filter(List.of(keys)::contains).toList();
        if (present.size() > 1) {
            throw get(present.get(1))
                    .place()
                    .error(owner.name() + " has both " + present.get(0) + " and " + present.get(1), "Keep one of them");
        }
        return present.stream().findFirst();
    }

    /** Checks keys that the user chooses. */
    Section named(Pattern form, String rule) {
        entries.forEach((key, value) -> {
            if (!form.matcher(key).matches()) {
                throw value.place().error(quoted(key) + " is not a valid name in " + owner.name(), rule);
            }
        });
        return this;
    }

    /** Reads every value, and keeps the order written. */
    <T> Map<String, T> map(Function<Value, T> reader) {
        Map<String, T> values = new LinkedHashMap<>();
        entries.forEach((key, value) -> values.put(key, reader.apply(value)));
        return Collections.unmodifiableMap(values);
    }
}
