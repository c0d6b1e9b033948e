package dev.ackcheck.scan.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Walks what a value is made of, only so far. */
final class Lineage {
    static final int LONGEST = 300;
    private static final int MOST_CHOICES = 12;

    private Lineage() {}

    static List<Value> of(Value start, Predicate<Value> through, int most) {
        List<Value> all = new ArrayList<>(List.of(start));
        Set<Value> seen = new HashSet<>(List.of(start, Value.NOTHING));
        for (int i = 0; i < all.size() && all.size() < most; i++) {
            Value value = all.get(i);
            if (!value.shared && through.test(value)) {
                for (Collection<Value> parts : List.of(value.sources, value.items, value.fields.values())) {
                    for (Iterator<Value> next = parts.iterator(); next.hasNext() && all.size() < most; ) {
                        Value part = next.next();
                        if (seen.add(part)) {
                            all.add(part);
                        }
                    }
                }
            }
        }
        return all;
    }

    static String sketch(Value whole) {
        StringBuilder sketch = new StringBuilder();
        Deque<Value> rest = new ArrayDeque<>(List.of(whole));
        for (int seen = 0; !rest.isEmpty() && seen < LONGEST; seen++) {
            Value part = rest.pop();
            if (part.text != null || !part.path.isEmpty()) {
                sketch.append(part.text != null ? part.text : part == whole ? "" : "?");
            } else {
                IntStream.range(0, part.sources.size())
                        .forEach(i -> rest.push(part.sources.get(part.sources.size() - 1 - i)));
            }
        }
        return sketch.toString();
    }

    /** What a lookup by an unknown key gives, if it holds functions or objects of the repository's. */
    static Optional<Value> anyEntry(Value table) {
        List<Value> handlers = Stream.concat(table.items.stream(), table.fields.values().stream())
                .filter(entry -> entry.function != null || (entry.type != null && !entry.given))
                .distinct()
                .limit(MOST_CHOICES)
                .toList();
        if (handlers.size() < 2) {
            return handlers.stream().findFirst();
        }
        Value any = new Value("", table.place());
        any.choices.addAll(handlers);
        return Optional.of(any);
    }
}
