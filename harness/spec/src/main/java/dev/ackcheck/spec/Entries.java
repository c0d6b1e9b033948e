package dev.ackcheck.spec;

import static dev.ackcheck.spec.Wording.quoted;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;

/** The keys of a YAML mapping, with {@code <<} merges applied. */
final class Entries {
    // Keys become file, queue and header names, none of which can be longer.
    private static final int MAX_KEY_LENGTH = 255;
    private static final String MERGE = "<<";

    private Entries() {}

    /** In the order written. No value is an empty mapping. */
    static Map<String, Value> of(Value owner) {
        Map<String, Value> entries = new LinkedHashMap<>();
        for (NodeTuple tuple : tuplesOf(owner)) {
            Place place = owner.place().at(tuple.getKeyNode().getStartMark());
            String key = keyOf(tuple, owner, place);
            Value first = entries.putIfAbsent(key, owner.child(key, tuple.getValueNode(), place));
            if (first != null) {
                throw place.error(
                        first.name() + " is already set on line "
                                + first.place().line(),
                        "Keep one of the two");
            }
        }
        Value merge = entries.remove(MERGE);
        if (merge != null) {
            for (Node source : merge.list(Value::node)) {
                if (!(source instanceof MappingNode)) {
                    throw merge.error("can merge only mappings", "Give it the alias of a mapping, or a list of them");
                }
                of(new Value(source, owner.path(), merge.place(), owner.shape()))
                        .forEach(entries::putIfAbsent);
            }
        }
        return entries;
    }

    /** The line of every key at or below this value, by dotted path. */
    static Map<String, Integer> lines(Value root) {
        Map<String, Integer> lines = new LinkedHashMap<>();
        addLines(root, lines);
        return Collections.unmodifiableMap(lines);
    }

    private static void addLines(Value value, Map<String, Integer> lines) {
        if (value.isList()) {
            value.list(item -> item).forEach(item -> addLines(item, lines));
        } else if (value.node() instanceof MappingNode) {
            for (Value child : of(value).values()) {
                lines.putIfAbsent(child.path(), child.place().line());
                addLines(child, lines);
            }
        }
    }

    private static List<NodeTuple> tuplesOf(Value owner) {
        if (owner.node() instanceof MappingNode mapping) {
            return mapping.getValue();
        }
        if (owner.isNull()) {
            return List.of();
        }
        throw owner.error(
                "must be a mapping, not " + (owner.isList() ? "a list" : quoted(owner.text())),
                "Write each entry as key: value, with a space after the colon and no dash before it");
    }

    private static String keyOf(NodeTuple tuple, Value owner, Place place) {
        if (!(tuple.getKeyNode() instanceof ScalarNode key) || key.getValue().isBlank()) {
            throw place.error(owner.name() + " has a key that is not a name", "Write each entry as key: value");
        }
        if (key.getValue().length() > MAX_KEY_LENGTH) {
            throw place.error(owner.name() + " has a key of more than " + MAX_KEY_LENGTH + " characters", "Shorten it");
        }
        return key.getValue();
    }
}
