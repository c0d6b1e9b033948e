package dev.ackcheck.init;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.reports.Json;
import dev.ackcheck.scan.payload.Shape;
import dev.ackcheck.spec.Consumes;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/**
 * Writes JSON of a shape, with {@code ${id}} wherever the work's id may be looked for.
 *
 * @param ids the form of {@code ${id}}
 * @param type the plain name of the message's class, which tells its own id from those that it refers to
 * @param choice which of a field's possible values to take
 */
record Filling(Consumes.IdFormat ids, String type, int choice) {
    private static final String ID =
            "(?i:u?u?id|ref(erence)?|key)|.*(Id|ID|_id|Uuid|_uuid|Number|_number|Ref(erence)?|_ref)";
    private static final String AMOUNT =
            "(?i).*(amount|cents|price|total|quantity|qty|count|balance|version|seq|score|weight|expires_?in)";

    /** The form that lets the message's own id be {@code ${id}}. */
    static Consumes.IdFormat formatOf(Shape message, String type) {
        return idAmong(message.fields().keySet(), type)
                .map(message.fields()::get)
                .map(id -> switch (id.form()) {
                    case INTEGER -> Consumes.IdFormat.NUMBER;
                    case UUID -> Consumes.IdFormat.UUID;
                    default -> Consumes.IdFormat.TOKEN;
                })
                .orElse(Consumes.IdFormat.TOKEN);
    }

    static Optional<String> idAmong(Collection<String> names, String type) {
        return names.stream().filter(name -> name.matches(ID)).min(Comparator.comparing(name -> !isOwn(name, type)));
    }

    private static boolean isOwn(String name, String type) {
        String stem = name.toLowerCase(Locale.ROOT).replaceFirst("_?(uu)?id$", "");
        return stem.matches("|event|message") || type.startsWith(stem);
    }

    static int choicesIn(Shape shape) {
        return shape.fields().values().stream()
                .mapToInt(Filling::choicesIn)
                .reduce(shape.choices().size(), Math::max);
    }

    String json(Shape object) {
        return fields(object, idAmong(object.fields().keySet(), type).orElse(""));
    }

    /** The object's values alone, in their order. */
    String arguments(Shape parameters) {
        String id = idAmong(parameters.fields().keySet(), type).orElse("");
        return parameters.fields().entrySet().stream()
                .map(field ->
                        value(field.getKey(), field.getValue(), field.getKey().equals(id)))
                .collect(joining(", ", "[", "]"));
    }

    private String fields(Shape object, String id) {
        return object.fields().entrySet().stream()
                .map(field -> quoted(field.getKey()) + ": "
                        + value(field.getKey(), field.getValue(), field.getKey().equals(id)))
                .collect(joining(", ", "{", "}"));
    }

    private String value(String name, Shape shape, boolean isId) {
        if (!shape.choices().isEmpty()) {
            return quoted(shape.choices().get(choice % shape.choices().size()));
        }
        return switch (shape.form()) {
            case OBJECT -> fields(shape, "");
            case LIST ->
                shape.fields().isEmpty() && name.matches("(?i).*(mails?|ids|recipients)|to")
                        ? "[" + byName(name.replaceFirst("s$", ""), true) + "]"
                        : shape.fields().values().stream()
                                .map(item -> value(name, item, false))
                                .collect(joining("", "[", "]"));
            // A number that refers to another row is likeliest to find the first.
            case INTEGER ->
                ids == Consumes.IdFormat.NUMBER && (isId || (name.matches(ID) && isOwn(name, type))) ? "${id}" : "1";
            case DECIMAL -> "1.5";
            case BOOLEAN -> "true";
            case UUID -> ids == Consumes.IdFormat.UUID ? "\"${id}\"" : "\"00000000-0000-4000-8000-000000000001\"";
            case EMAIL -> "\"${id}@example.com\"";
            case URL -> "\"https://example.com/${id}\"";
            case INSTANT -> "\"2024-01-02T03:04:05Z\"";
            case LOCAL_TIME -> "\"2024-01-02T03:04:05\"";
            case DATE -> "\"2024-01-02\"";
            case TEXT, UNKNOWN -> byName(name, shape.isKnown());
        };
    }

    private String byName(String name, boolean text) {
        if (name.matches("(?i).*e_?mail(_?address)?|to|recipient")) {
            return value(name, Shape.of(Shape.Form.EMAIL), false);
        }
        if (name.matches(".*(At|_at|[dD]ate|[tT]imestamp)")) {
            return value(name, Shape.of(Shape.Form.INSTANT), false);
        }
        if (!text && name.matches(AMOUNT)) {
            return "100";
        }
        return name.matches("(?i)currency")
                ? "\"USD\""
                : name.matches("(?i).*(status|state|type|country|zip.*|phone.*)") ? "\"1\"" : "\"${id}\"";
    }

    private static String quoted(String text) {
        return Draft.literal(Json.write(text));
    }
}
