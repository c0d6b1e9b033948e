package dev.ackcheck.init;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.scan.payload.Expected;
import dev.ackcheck.scan.payload.Shape;
import dev.ackcheck.spec.Consumes;
import dev.ackcheck.spec.DataType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The message to send: a guess from the source, which the program's complaints mend. */
final class Message {
    private static final int MOST_CHOICES = 4;
    /** Each names a field that is wanted, as Python, pydantic, zod, Joi and Ajv say so. */
    private static final Pattern WANTED = Pattern.compile(
            "KeyError: '(\\w+)'|(?m)^(\\w+)\\n\\s+Field required|\"path\": \\[\\s*\"(\\w+)\"\\s*]|\"(\\w+)\" is required|required property '(\\w+)'");

    private static final Pattern UNWANTED =
            Pattern.compile("Unrecognized (?:field|property) \"(\\w+)\"|\"(\\w+)\" is not allowed");
    private static final Pattern HEADER = Pattern.compile("Missing header '((?!kafka_|amqp_)[A-Za-z][\\w.-]*)'");
    private static final Pattern SIZE = Pattern.compile("received by (Long|Integer)Deserializer is not");
    private static final String TYPE_HEADER = "__TypeId__";

    private final String type;
    private final String broker;
    /** Each value as YAML. */
    private final Map<String, String> headers = new LinkedHashMap<>();

    private Shape shape;
    private Shape answers;
    private @Nullable Sample sample;
    private @Nullable String schema;
    private final @Nullable String job;
    private final List<String> names;
    private Consumes.IdFormat ids;
    private DataType keyType;
    private DataType bodyType;
    private int choice;

    Message(Expected expected, Sources sources, String broker) {
        this.broker = broker;
        type = expected.type();
        answers = expected.answers();
        job = expected.job();
        names = expected.names();
        shape = expected.checked()
                        || Filling.idAmong(expected.message().fields().keySet(), "")
                                .isPresent()
                ? expected.message()
                : expected.message().and(byNames(sources, expected.message().isKnown()));
        keyType = typeOf("key", sources);
        bodyType = typeOf("value", sources);
        ids = keyType != DataType.TEXT || bodyType != DataType.TEXT
                ? Consumes.IdFormat.NUMBER
                : Filling.formatOf(shape, plainType());
        if (broker.equals("rabbitmq") && sources.mentions("JsonMessageConverter|@Incoming|MassTransit")) {
            headers.put("content-type", "application/json");
        }
    }

    private static Shape byNames(Sources sources, boolean onlyId) {
        Map<String, Shape> fields = new LinkedHashMap<>(Map.of("id", Shape.UNKNOWN));
        if (!onlyId) {
            Stream.concat(sources.idFields().stream(), sources.mailField().stream())
                    .forEach(name -> fields.put(name, Shape.UNKNOWN));
        }
        return Shape.object(fields);
    }

    private DataType typeOf(String part, Sources sources) {
        String setting = part + "[._-]deserializer[^\\n]{0,90}\\b";
        if (!broker.equals("kafka") || !sources.mentions(setting + "(Long|Integer)Deserializer")) {
            return DataType.TEXT;
        }
        return sources.mentions(setting + "LongDeserializer") ? DataType.INT64 : DataType.INT32;
    }

    void use(Sample real) {
        sample = real;
        ids = keyType == DataType.TEXT ? real.ids() : ids;
    }

    /** The body is to be sent by this schema file. */
    void follow(String file, Sample fitting) {
        schema = file;
        sample = fitting;
        ids = fitting.ids();
    }

    /** Returns whether the output told of anything to change. */
    boolean mend(String output) {
        String before = toString();
        Matcher size = SIZE.matcher(output);
        if (size.find() && keyType == DataType.TEXT && bodyType == DataType.TEXT) {
            DataType wanted = size.group(1).equals("Long") ? DataType.INT64 : DataType.INT32;
            keyType = output.contains("deserializing VALUE") ? keyType : wanted;
            bodyType = output.contains("deserializing VALUE") ? wanted : bodyType;
            ids = Consumes.IdFormat.NUMBER;
        }
        namesIn(HEADER, output).forEach(name -> headers.putIfAbsent(name, "\"${id}\""));
        if (output.contains("No type information in headers") && !type.isEmpty()) {
            headers.put(TYPE_HEADER, Launch.text(type));
        }
        if (broker.equals("rabbitmq") && output.matches("(?s).*(MessageConversionException|content-type).*")) {
            headers.put("content-type", "application/json");
        }
        if (ids == Consumes.IdFormat.TOKEN && sample == null) {
            ids = output.matches("(?is).*(for type uuid|invalid uuid|valid uuid|hexadecimal uuid).*")
                    ? Consumes.IdFormat.UUID
                    : output.matches(
                                    "(?s).*(for type (integer|bigint)|NumberFormatException|invalid literal for int).*")
                            ? Consumes.IdFormat.NUMBER
                            : ids;
        }
        Map<String, Shape> fields = new LinkedHashMap<>(shape.fields());
        // A complaint seldom says whether it is of the message or of an answer.
        namesIn(WANTED, output).forEach(name -> {
            Shape wanted = Shape.object(Map.of(name, Shape.UNKNOWN));
            if (job == null) {
                fields.putIfAbsent(name, Shape.UNKNOWN);
            } else {
                fields.replaceAll((parameter, known) -> known.form() == Shape.Form.OBJECT ? known.and(wanted) : known);
            }
            answers = answers.and(wanted);
        });
        namesIn(UNWANTED, output).forEach(fields::remove);
        shape = Shape.object(fields);
        return !before.equals(toString());
    }

    /** Takes the next of the values that the handler tells apart, and at last the first again. Returns false then. */
    boolean vary() {
        int choices = Math.max(names.size(), sample == null ? Filling.choicesIn(shape) : 0);
        choice = choice + 1 < Math.min(MOST_CHOICES, choices) ? choice + 1 : 0;
        return choice > 0;
    }

    private static Stream<String> namesIn(Pattern complaint, String output) {
        return complaint
                .matcher(output)
                .results()
                .flatMap(found -> IntStream.rangeClosed(1, found.groupCount()).mapToObj(found::group))
                .filter(Objects::nonNull)
                .distinct()
                .limit(20);
    }

    private String plainType() {
        return type.substring(type.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    String answer() {
        return new Filling(ids, "", 0).json(answers);
    }

    void writeAsRequest(Yaml file) {
        writeBody(file, "  ");
    }

    private void writeBody(Yaml file, String indent) {
        Sample real = sample;
        String body = bodyType != DataType.TEXT
                ? "${id}"
                : real != null
                        ? real.body()
                        : job == null
                                ? new Filling(ids, plainType(), choice).json(shape)
                                : new Filling(ids, plainType(), choice).arguments(shape);
        file.line(
                indent + "body: " + Yaml.text(body),
                real != null && schema == null
                        ? ""
                        : Draft.GUESS + "make it a real message, with ${id} in the field that names the work");
        if (ids != Consumes.IdFormat.TOKEN) {
            file.line(indent + "id-format: " + ConsoleReport.lower(ids));
        }
    }

    void write(Yaml file) {
        writeBody(file.line("  message:"), "    ");
        String name = names.isEmpty() ? job : names.get(choice % names.size());
        if (name != null) {
            file.line("    name: " + Launch.text(name), Draft.GUESS + "its other jobs each need a file of their own");
        }
        if (schema != null) {
            file.line("    schema: " + Launch.text(schema), Draft.GUESS + "from its name");
        }
        if (keyType != DataType.TEXT) {
            file.line("    key-type: " + ConsoleReport.lower(keyType));
        }
        if (bodyType != DataType.TEXT) {
            file.line("    body-type: " + ConsoleReport.lower(bodyType));
        }
        if (!headers.isEmpty()) {
            file.line(headers.entrySet().stream()
                    .map(header -> header.getKey() + ": " + header.getValue())
                    .collect(joining(", ", "    headers: {", "}")));
        }
    }

    @Override
    public String toString() {
        Yaml file = new Yaml();
        write(file);
        return file + answer();
    }
}
