package dev.ackcheck.scan.payload;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.syntax.Declared;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a consumer's source says of the data that it is given.
 *
 * @param type the full name of the message's class, or an empty text
 * @param checked whether a type or a validator gave the message's shape, and not only the reads
 * @param answers all that it reads from the answers to its calls
 * @param job the name by which it is sent, if it is a job; the message's fields are then its parameters
 */
public record Expected(
        Shape message,
        String type,
        boolean checked,
        Shape answers,
        @Nullable String job) {
    public static final Expected NOTHING = new Expected(Shape.UNKNOWN, "", false, Shape.UNKNOWN, null);

    private static final String DECODES =
            "(safe)?parse|loads?|read(value|tree)|fromjson|unmarshal|deserialize.*|modelvalidate.*|parse(raw|obj)|decode(fromstring)?|validate|(get)?json";

    public static Expected of(Consumer consumer, Inventory inventory) {
        Expected read = of(
                consumer.handler(),
                consumer.place().path(),
                consumer.messageType(),
                consumer.broker().equals("bullmq") ? "data" : "",
                inventory);
        return Jobs.nameOf(consumer, inventory)
                .map(name -> new Expected(Jobs.parametersOf(consumer), "", true, read.answers(), name))
                .orElse(read);
    }

    /** The envelope is the member of the handler's parameter that holds the decoded data, if one does. */
    static Expected of(Span handler, String file, String knownType, String envelope, Inventory inventory) {
        Repository repository = inventory.facts().repository();
        Map<Boolean, List<Step>> decodings = handler.calls(DECODES)
                .collect(Collectors.partitioningBy(step -> step.result().lineage().stream()
                        .flatMap(value -> value.maker().flatMap(inventory.effects()::of).stream())
                        .anyMatch(Effect::isRemote)));
        List<Step> own = decodings.getOrDefault(false, List.of());
        List<Region> functions = handler.trace().regions().stream()
                .filter(region -> handler.has(region) && region.node().is(Kind.FUNCTION))
                .toList();

        DeclaredShapes types = new DeclaredShapes(repository);
        Optional<Declared> type = Stream.of(
                        functions.stream()
                                .limit(1)
                                .flatMap(region -> region.node().child(0).children().stream())
                                .flatMap(parameter -> wordsAt(parameter.place(), repository)),
                        own.stream()
                                .flatMap(step -> Stream.concat(
                                        wordsAt(step.place(), repository),
                                        step.arguments().all().stream().map(Value::typeName))),
                        Stream.of(knownType))
                .flatMap(words -> words)
                .filter(word -> Words.is(word, "[A-Z]\\w+")
                        && !Words.has(word, "(Service|Repository|Client|Config|Handler|Consumer|Listener|Context)$"))
                .flatMap(word -> types.named(word, file).stream())
                .filter(found -> !found.fields().isEmpty())
                .findFirst();
        Shape checked = merged(own.stream().map(step -> UsedShapes.validatedBy(step.receiver(), 0)))
                .and(type.map(found -> types.of(found, file)).orElse(Shape.UNKNOWN));
        Stream<Value> jobs = functions.stream()
                .limit(1)
                .flatMap(region -> region.parameters().values().stream())
                .flatMap(job -> Stream.ofNullable(job.reads().get(envelope)));
        Shape read =
                merged(Stream.concat(own.stream().map(Step::result), jobs).map(value -> UsedShapes.readFrom(value, 0)));
        Stream<Value> answers = Stream.concat(
                decodings.getOrDefault(true, List.of()).stream().map(Step::result),
                inventory.effects().in(handler).stream()
                        .filter(effect -> effect.is(Effect.Medium.HTTP))
                        .flatMap(call ->
                                Stream.ofNullable(call.step().result().reads().get("data"))));
        Map<String, Set<String>> texts = comparisonsIn(functions);
        return new Expected(
                compared(checked.isKnown() ? checked : read, texts),
                type.map(Declared::name).orElse(""),
                checked.isKnown(),
                compared(merged(answers.map(value -> UsedShapes.readFrom(value, 0))), texts),
                null);
    }

    private static Shape merged(Stream<Shape> shapes) {
        return shapes.filter(shape -> shape.form() == Shape.Form.OBJECT).reduce(Shape.UNKNOWN, Shape::and);
    }

    private static Stream<String> wordsAt(Location place, Repository repository) {
        return repository
                .text(place.path())
                .lines()
                .skip(place.line() - 1L)
                .limit(1)
                .flatMap(line -> DeclaredShapes.wordsOf(line).stream());
    }

    /** By a field's plain name, the texts that it is compared with. */
    private static Map<String, Set<String>> comparisonsIn(List<Region> functions) {
        Map<String, Set<String>> texts = new HashMap<>();
        functions.stream()
                .map(Region::node)
                .distinct()
                .flatMap(function -> function.all().stream())
                .forEach(node -> {
                    List<Node> sides = node.is(Kind.CALL) && Words.is(node.name(), "equals(IgnoreCase)?")
                            ? List.of(node.child(0).child(0), node.child(1))
                            : node.is(Kind.BINARY) && Words.is(node.text(), "[=!]==?") ? node.children() : List.of();
                    for (int i = 0; i < 2 && sides.size() == 2; i++) {
                        Node field = sides.get(i);
                        Node text = sides.get(1 - i);
                        String name =
                                field.child(1).is(Kind.LITERAL) ? field.child(1).text() : field.name();
                        if (text.is(Kind.LITERAL)
                                && Words.is(
                                        text.text(),
                                        "(?!(?i:true|false|undefined|number|string|object|boolean)$)[A-Za-z].*")) {
                            texts.computeIfAbsent(
                                            Words.plain(name.replaceFirst("^get(?=[A-Z])", "")),
                                            key -> new LinkedHashSet<>())
                                    .add(text.text());
                        }
                    }
                });
        return texts;
    }

    private static Shape compared(Shape shape, Map<String, Set<String>> texts) {
        Map<String, Shape> fields = new LinkedHashMap<>();
        shape.fields().forEach((name, field) -> {
            Set<String> seen = texts.getOrDefault(Words.plain(name), Set.of());
            boolean free = field.choices().isEmpty() && (!field.isKnown() || field.form() == Shape.Form.TEXT);
            fields.put(name, free && !seen.isEmpty() ? Shape.oneOf(List.copyOf(seen)) : compared(field, texts));
        });
        return new Shape(shape.form(), fields, shape.choices());
    }
}
