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
import dev.ackcheck.scan.syntax.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a consumer's source says of the data that it is given.
 *
 * @param type the full name of the message's class, or an empty text
 * @param checked whether a type or a validator gave the message's shape, and not only the reads
 * @param answers all that it reads from the answers to its calls
 * @param names those that a BullMQ worker tells its jobs apart by
 * @param job the name by which it is sent, if it is a job; the message's fields are then its parameters
 */
public record Expected(
        Shape message,
        String type,
        boolean checked,
        Shape answers,
        List<String> names,
        @Nullable String job) {
    public static final Expected NOTHING = new Expected(Shape.UNKNOWN, "", false, Shape.UNKNOWN, List.of(), null);

    /** The annotations of the listeners that the scanner has no rules for. */
    public static final String LISTENS = "Incoming|ServiceActivator|StreamListener";

    private static final String DECODES =
            "(safe)?parse|loads?|read(value|tree)|fromjson|unmarshal|deserialize.*|modelvalidate.*|parse(raw|obj)|decode(fromstring)?|validate|(get)?json";

    public static Expected of(Consumer consumer, Inventory inventory) {
        Expected read = of(
                consumer.handler(),
                consumer.place().path(),
                consumer.messageType(),
                consumer.broker().equals("bullmq") ? "data" : "",
                inventory);
        if (consumer.anchor().annotates("(event|message)pattern")
                && consumer.broker().equals("rabbitmq")) {
            return read.inNestsEnvelope(consumer.anchor().argument(0));
        }
        return Jobs.nameOf(consumer, inventory)
                .map(name -> new Expected(Jobs.parametersOf(consumer), "", true, read.answers(), List.of(), name))
                .orElse(read);
    }

    private Expected inNestsEnvelope(Value pattern) {
        Map<String, Shape> fields = new LinkedHashMap<>();
        fields.put("pattern", Shape.oneOf(List.of(pattern.text())));
        fields.put("data", message.isKnown() ? message : Shape.object(Map.of("id", Shape.UNKNOWN)));
        return new Expected(Shape.object(fields), type, true, answers, names, job);
    }

    /** For a JVM's listeners that the scanner has no rules for: what any of them takes, since their queues are unknown. */
    public static Expected ofListeners(List<String> files, Repository repository) {
        DeclaredShapes types = new DeclaredShapes(repository);
        Shape all = merged(files.stream().flatMap(file -> repository.tree(file).all().stream()
                .filter(node -> node.is(Kind.FUNCTION)
                        && node.marks().stream().anyMatch(mark -> Words.is(mark.name(), LISTENS)))
                .flatMap(function -> function.child(0).children().stream())
                .flatMap(parameter -> wordsAt(parameter.place(), repository))
                .filter(word -> Words.is(word, "[A-Z]\\w+"))
                .flatMap(word -> types.named(word, file).stream())
                .map(found -> types.of(found, file))));
        return new Expected(all, "", all.isKnown(), Shape.UNKNOWN, List.of(), null);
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
        List<Value> parameters = functions.stream()
                .limit(1)
                .flatMap(region -> region.parameters().values().stream())
                .toList();
        Stream<Value> jobs =
                parameters.stream().flatMap(job -> Stream.ofNullable(job.reads().get(envelope)));
        Shape read =
                merged(Stream.concat(own.stream().map(Step::result), jobs).map(value -> UsedShapes.readFrom(value, 0)));
        Stream<Value> answers = Stream.concat(
                decodings.getOrDefault(true, List.of()).stream().map(Step::result),
                inventory.effects().in(handler).stream()
                        .filter(effect -> effect.is(Effect.Medium.HTTP))
                        .flatMap(call ->
                                Stream.ofNullable(call.step().result().reads().get("data"))));
        Comparisons compared = new Comparisons(functions);
        return new Expected(
                compared.narrow(checked.isKnown() ? checked : read),
                type.map(Declared::name).orElse(""),
                checked.isKnown(),
                compared.narrow(merged(answers.map(value -> UsedShapes.readFrom(value, 0)))),
                envelope.equals("data")
                                && parameters.stream()
                                        .anyMatch(job -> job.reads().containsKey("name"))
                        ? compared.of("name")
                        : List.of(),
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
}
