package dev.ackcheck.scan.payload;

import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.syntax.Declared;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** Shapes from the types that a repository declares. */
final class DeclaredShapes {
    private static final int MOST_FIELDS = 200;
    private static final int MOST_FILES = 5;
    private static final String LEFT_OUT =
            "\\b(static|transient)\\b|@(JsonIgnore|Transient|GeneratedValue)\\b|json:\"-\"|ClassVar";
    private static final String RENAMED =
            "(?:(?:JsonProperty(?:Name)?|Serial(?:ized)?Name)\\((?:value ?= ?)?|json:|alias ?= ?)[\"']([^\"',]+)";
    private static final List<Map.Entry<String, Shape.Form>> PLAIN = List.of(
            Map.entry("uuid\\d?|guid", Shape.Form.UUID),
            Map.entry("emailstr", Shape.Form.EMAIL),
            Map.entry("ur[il]|(any)?httpurl", Shape.Form.URL),
            Map.entry("localdatetime", Shape.Form.LOCAL_TIME),
            Map.entry("localdate|dateonly", Shape.Form.DATE),
            Map.entry("instant|date|time|timestamp|(offset|zoned)?datetime(offset)?", Shape.Form.INSTANT),
            Map.entry("(positive|u|big|con)?int(eger)?\\d*|long|short|number", Shape.Form.INTEGER),
            Map.entry("(big)?decimal|double|float\\d*", Shape.Form.DECIMAL),
            Map.entry("bool(ean)?", Shape.Form.BOOLEAN),
            Map.entry("str(ing)?|constr|charsequence", Shape.Form.TEXT));

    private final Repository repository;
    private final Map<String, List<Declared>> byFile = new HashMap<>();
    private final Set<String> open = new HashSet<>();
    private int fields;

    DeclaredShapes(Repository repository) {
        this.repository = repository;
    }

    Optional<Declared> named(String name, String from) {
        return Stream.concat(
                        Stream.of(from),
                        repository.declaring(from, name).stream().limit(MOST_FILES))
                .flatMap(file -> byFile
                        .computeIfAbsent(
                                file, key -> Declared.in(Language.of(file).orElseThrow(), repository.text(file)))
                        .stream())
                .filter(type -> Words.after(type.name(), '.').equals(name))
                .findFirst();
    }

    Shape of(Declared type, String from) {
        if (!type.constants().isEmpty()) {
            return Shape.oneOf(type.constants());
        }
        if (!open.add(type.name())) {
            return Shape.UNKNOWN;
        }
        Shape own = object(type.fields(), from);
        for (String base : wordsOf(type.head())) {
            own = own.and(named(base, from).map(found -> of(found, from)).orElse(Shape.UNKNOWN));
        }
        open.remove(type.name());
        return own;
    }

    private Shape object(List<Declared.Field> members, String from) {
        Map<String, Shape> shapes = new LinkedHashMap<>();
        for (Declared.Field field : members) {
            if (!Words.has(field.text(), LEFT_OUT) && fields++ < MOST_FIELDS) {
                Shape shape = of(field, from);
                // A value of the wrong type is refused more often than a missing one.
                if (shape.isKnown()) {
                    shapes.put(Words.group(field.text(), RENAMED).orElse(field.name()), shape);
                }
            }
        }
        return Shape.object(shapes);
    }

    private Shape of(Declared.Field field, String from) {
        String type = field.type();
        List<String> literals = Words.pattern("[\"']([^\"']+)[\"']")
                .matcher(type)
                .results()
                .map(found -> found.group(1))
                .toList();
        Shape item;
        if (!field.inline().isEmpty()) {
            item = object(field.inline(), from);
        } else if (Words.has(type, "(?i)^(optional.)?(\\w*map|dict\\w*|record)\\b")) {
            return Shape.object(Map.of());
        } else if (!literals.isEmpty()) {
            item = Shape.oneOf(literals);
        } else if (Words.has(field.text(), "@(Is)?(Email|UUID)\\b")) {
            item = Shape.of(field.text().contains("UUID") ? Shape.Form.UUID : Shape.Form.EMAIL);
        } else {
            item = wordsOf(type).stream()
                    .map(word -> ofWord(word, from))
                    .filter(Shape::isKnown)
                    .findFirst()
                    .orElse(Shape.UNKNOWN);
        }
        return Words.has(
                        type,
                        "(?i)^(optional.)?(\\w*(list|set|array)|i?collection|sequence|ienumerable)\\b|^\\[]|\\[]$")
                ? Shape.listOf(item)
                : item;
    }

    private Shape ofWord(String word, String from) {
        return PLAIN.stream()
                .filter(plain -> Words.is(word.toLowerCase(Locale.ROOT), plain.getKey()))
                .findFirst()
                .map(plain -> Shape.of(word.equals("date") ? Shape.Form.DATE : plain.getValue()))
                .or(() -> named(word, from).map(found -> of(found, from)))
                .orElse(Shape.UNKNOWN);
    }

    static List<String> wordsOf(String text) {
        return Words.pattern("\\w+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
