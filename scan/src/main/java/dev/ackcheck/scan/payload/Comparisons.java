package dev.ackcheck.scan.payload;

import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The texts that a handler compares its fields with, by each field's plain name. */
final class Comparisons {
    private static final String WORD = "(?!(?i:true|false|undefined|number|string|object|boolean)$)[A-Za-z].*";

    private final Map<String, Set<String>> texts = new HashMap<>();

    Comparisons(List<Region> functions) {
        functions.stream()
                .map(Region::node)
                .distinct()
                .flatMap(function -> function.all().stream())
                .map(Comparisons::sidesOf)
                .filter(sides -> sides.size() == 2)
                .forEach(sides -> {
                    note(sides.get(0), sides.get(1));
                    note(sides.get(1), sides.get(0));
                });
    }

    private static List<Node> sidesOf(Node node) {
        if (node.is(Kind.CALL) && Words.is(node.name(), "equals(IgnoreCase)?")) {
            return List.of(node.child(0).child(0), node.child(1));
        }
        return node.is(Kind.BINARY) && Words.is(node.text(), "[=!]==?|case") ? node.children() : List.of();
    }

    private void note(Node field, Node text) {
        String name = field.child(1).is(Kind.LITERAL) ? field.child(1).text() : field.name();
        if (text.is(Kind.LITERAL) && Words.is(text.text(), WORD)) {
            // A switch holds its subject in a variable that is named after it.
            texts.computeIfAbsent(
                            Words.plain(
                                    name.replaceFirst("^switch (.*\\.)?", "").replaceFirst("^get(?=[A-Z])", "")),
                            key -> new LinkedHashSet<>())
                    .add(text.text());
        }
    }

    List<String> of(String field) {
        return List.copyOf(texts.getOrDefault(Words.plain(field), Set.of()));
    }

    /** Each field that may be any text gets those as its choices. */
    Shape narrow(Shape shape) {
        Map<String, Shape> fields = new LinkedHashMap<>();
        shape.fields().forEach((name, field) -> {
            boolean free = field.choices().isEmpty() && (!field.isKnown() || field.form() == Shape.Form.TEXT);
            fields.put(name, free && !of(name).isEmpty() ? Shape.oneOf(of(name)) : narrow(field));
        });
        return new Shape(shape.form(), fields, shape.choices());
    }
}
