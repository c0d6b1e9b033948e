package dev.ackcheck.init;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ackcheck.reports.InputFile;
import dev.ackcheck.reports.Json;
import dev.ackcheck.spec.Consumes;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A real message, with {@code ${id}} in the place of its id.
 *
 * @param ids the form of that id
 */
public record Sample(String body, Consumes.IdFormat ids) {
    public static Sample read(Path file) {
        InputFile input =
                new InputFile(file, "Give one message's body, as a JSON object with a field such as id or orderId");
        JsonNode json = input.json();
        return of(json).orElseThrow(() -> input.error("no field of it looks like an id"));
    }

    /** The id is the one nearest the top. Every value that is equal to it is replaced. */
    static Optional<Sample> of(JsonNode json) {
        List<JsonNode> level = List.of(json);
        while (!level.isEmpty()) {
            Map<String, JsonNode> fields = new LinkedHashMap<>();
            level.forEach(object -> object.forEachEntry(fields::putIfAbsent));
            fields.values()
                    .removeIf(value -> !value.isIntegralNumber()
                            && !(value.isTextual() && !value.asText().isEmpty()));
            Optional<JsonNode> id = Filling.idAmong(fields.keySet(), "").map(fields::get);
            if (id.isPresent()) {
                String text = id.get().asText();
                return Optional.of(new Sample(
                        template(json, id.get()),
                        text.matches("\\d+")
                                ? Consumes.IdFormat.NUMBER
                                : text.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){4}\\p{XDigit}{8}")
                                        ? Consumes.IdFormat.UUID
                                        : Consumes.IdFormat.TOKEN));
            }
            level = level.stream()
                    .flatMap(JsonNode::valueStream)
                    .filter(JsonNode::isContainerNode)
                    .toList();
        }
        return Optional.empty();
    }

    private static String template(JsonNode node, JsonNode id) {
        if (node.isObject()) {
            return node.propertyStream()
                    .map(field -> Draft.literal(Json.write(field.getKey())) + ": "
                            + (refersTo(id, field.getKey(), field.getValue())
                                    ? id.isTextual() ? "\"${id}\"" : "${id}"
                                    : template(field.getValue(), id)))
                    .collect(joining(", ", "{", "}"));
        }
        return node.isArray()
                ? node.valueStream().map(item -> template(item, id)).collect(joining(", ", "[", "]"))
                : Draft.literal(node.toString());
    }

    /** A quantity of 1 is not order 1. */
    private static boolean refersTo(JsonNode id, String name, JsonNode value) {
        return value.equals(id) && Filling.idAmong(List.of(name), "").isPresent();
    }
}
