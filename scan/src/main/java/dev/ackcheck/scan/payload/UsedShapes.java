package dev.ackcheck.scan.payload;

import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Shapes from what code does with a value: the validator that it is given to, or the members that are taken from it. */
final class UsedShapes {
    private static final int DEEPEST = 6;
    private static final Map<String, Shape.Form> VALIDATORS = Map.of(
            "string", Shape.Form.TEXT,
            "number", Shape.Form.INTEGER,
            "int", Shape.Form.INTEGER,
            "boolean", Shape.Form.BOOLEAN,
            "uuid", Shape.Form.UUID,
            "email", Shape.Form.EMAIL,
            "url", Shape.Form.URL,
            "datetime", Shape.Form.INSTANT,
            "date", Shape.Form.INSTANT);

    private UsedShapes() {}

    /** A schema of zod's, Joi's or yup's, which all build one by a chain of calls. */
    static Shape validatedBy(Value schema, int depth) {
        Optional<Step> last = schema.maker().filter(step -> depth < 4 * DEEPEST);
        if (last.isEmpty()) {
            return Shape.UNKNOWN;
        }
        Step step = last.get();
        Value first = step.argument(0);
        Shape own =
                switch (step.word()) {
                    case "object", "strictobject", "extend", "keys", "shape" -> {
                        Map<String, Shape> fields = new LinkedHashMap<>();
                        first.fields().forEach((name, field) -> fields.put(name, validatedBy(field, depth + 1)));
                        yield Shape.object(fields);
                    }
                    case "array", "items" ->
                        Shape.listOf(validatedBy(first.present() ? first : step.receiver(), depth + 1));
                    case "literal", "valid" -> Shape.oneOf(List.of(first.text()));
                    case "enum", "oneof" ->
                        Shape.oneOf(first.items().stream().map(Value::text).toList());
                    case "union", "discriminatedunion" ->
                        step.arguments().all().stream()
                                .flatMap(value -> value.items().stream())
                                .findFirst()
                                .map(one -> validatedBy(one, depth + 1))
                                .orElse(Shape.UNKNOWN);
                    default -> Shape.of(VALIDATORS.getOrDefault(step.word(), Shape.Form.UNKNOWN));
                };
        return own.and(validatedBy(step.receiver(), depth + 1));
    }

    static Shape readFrom(Value value, int depth) {
        Map<String, Shape> fields = new LinkedHashMap<>();
        if (depth < DEEPEST) {
            value.reads().forEach((name, member) -> {
                if (value.calls().stream().noneMatch(call -> call.name().equals(name))) {
                    fields.put(name, readFrom(member, depth + 1));
                }
            });
            value.calls().stream()
                    .filter(call -> call.calls("get|fetch|path|get(string|long|int)")
                            && call.argument(0).isConstant()
                            && call.argument(0).number().isEmpty())
                    .forEach(call ->
                            fields.merge(call.argument(0).text(), readFrom(call.result(), depth + 1), Shape::and));
        }
        if (fields.containsKey("length")
                || value.calls().stream().anyMatch(call -> call.calls("map|foreach|each|reduce|filter"))) {
            return Shape.listOf(Shape.UNKNOWN);
        }
        return fields.isEmpty() ? Shape.UNKNOWN : Shape.object(fields);
    }
}
