package dev.ackcheck.spec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.Job;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads {@code consumes.message}. Each body comes out with one char per byte. */
final class MessageReader {
    private static final int MAX_BODY_FILE_MEGABYTES = 8;
    static final Template DEFAULT_BODY = new Template("{\"id\": \"${id}\"}");

    private MessageReader() {}

    static Consumes.Message read(Section message, BrokerType broker, boolean hasRegistry) {
        message.known();
        message.atMostOneOf("body", "body-file", "body-base64", "fields");
        for (String key : List.of("fields", "headers", "name", "options", "key-type", "body-type")) {
            if (!broker.messageKeys().contains(key) && message.optional(key).isPresent()) {
                throw message.get(key)
                        .error(
                                "is not something that a " + broker.name() + " message has",
                                "Remove it; beside a body, it has "
                                        + String.join(" and ", new TreeSet<>(broker.messageKeys())));
            }
        }
        Map<String, Template> fields = fields(message);
        return new Consumes.Message(
                idFormat(message),
                message.optional("body")
                        .map(MessageReader::textBody)
                        .or(() -> message.optional("body-file").map(MessageReader::fileBody))
                        .or(() -> message.optional("body-base64").map(MessageReader::base64Body))
                        .or(() -> bodyAmong(fields))
                        .orElse(DEFAULT_BODY),
                message.optional("encode")
                        .map(encode -> ProcessReader.command(encode, Placeholders.NONE))
                        .orElse(null),
                unlessNull(message, "key"),
                unlessNull(message, "id"),
                message.section("headers").map(Placeholders.MESSAGE::template),
                fields,
                JobReader.read(message),
                dataType(message, "key"),
                dataType(message, "body"),
                schemas(message, hasRegistry));
    }

    /** For a target that consumes nothing, only the form of an id matters. */
    static Consumes.Message ofTrigger(Section trigger) {
        return new Consumes.Message(
                idFormat(trigger),
                DEFAULT_BODY,
                null,
                null,
                null,
                Map.of(),
                Map.of(),
                Job.PLAIN,
                DataType.TEXT,
                DataType.TEXT,
                null);
    }

    private static DataType dataType(Section message, String part) {
        Optional<Value> given = message.optional(part + "-type");
        DataType type = given.map(value -> value.constant(DataType.class)).orElse(DataType.TEXT);
        if (type == DataType.TEXT) {
            return type;
        }
        String text = message.optional(part).map(Value::text).orElse(part.equals("key") ? "${key}" : "");
        boolean numbered = idFormat(message) == Consumes.IdFormat.NUMBER && text.matches("\\$\\{(id|key)}");
        if (!numbered && type.bytesOf(text).isEmpty()) {
            throw given.orElseThrow()
                    .error(
                            "needs a " + part + " that is a number",
                            "Write it as \"${id}\" or \"${key}\", with id-format: number");
        }
        return type;
    }

    private static Consumes.IdFormat idFormat(Section owner) {
        return owner.optional("id-format")
                .map(format -> format.constant(Consumes.IdFormat.class))
                .orElse(Consumes.IdFormat.TOKEN);
    }

    private static Map<String, Template> fields(Section message) {
        Map<String, Template> fields = message.section("fields").map(MessageReader::textBody);
        Optional<Value> given = message.optional("fields");
        if (given.isPresent() && bodyAmong(fields).isEmpty()) {
            throw given.get().error("has no field with ${id}", "Put ${id} in the field that identifies the work");
        }
        return fields;
    }

    /** The longest field with the id is the payload, which is what a poison must replace. */
    private static Optional<Template> bodyAmong(Map<String, Template> fields) {
        return fields.values().stream()
                .filter(field -> field.placeholders().contains("id"))
                .max(Comparator.comparingInt(field -> field.text().length()));
    }

    static Template textBody(Value value) {
        return asBytes(Placeholders.MESSAGE.template(value));
    }

    static Template slowBody(Value value) {
        Value body = value.section().known().required("body", "'{\"id\": \"${id}\", \"spinMs\": ${slow.ms}}'");
        return asBytes(Placeholders.MESSAGE.with(Set.of("slow.ms")).template(body));
    }

    private static Template asBytes(Template text) {
        return new Template(new String(text.text().getBytes(UTF_8), ISO_8859_1));
    }

    private static Template fileBody(Value value) {
        byte[] bytes = BoundedFile.namedBy(value, "body-file", MAX_BODY_FILE_MEGABYTES);
        return Placeholders.MESSAGE.template(value, new String(bytes, ISO_8859_1));
    }

    static Template base64Body(Value value) {
        try {
            byte[] bytes = Base64.getDecoder().decode(value.text().replaceAll("\\s", ""));
            return Template.literal(new String(bytes, ISO_8859_1));
        } catch (IllegalArgumentException e) {
            throw value.error("is not base64", "Use only A-Z, a-z, 0-9, + and /, with = as padding");
        }
    }

    /** The placeholder of the same name by default, and none where the file says null. */
    private static @Nullable Template unlessNull(Section message, String key) {
        Optional<Value> value = message.optional(key);
        if (value.isEmpty()) {
            return new Template("${" + key + "}");
        }
        return value.get().isNull() ? null : Placeholders.MESSAGE.template(value.get());
    }

    private static Consumes.@Nullable Schemas schemas(Section message, boolean hasRegistry) {
        if (message.optional("schema").isEmpty()) {
            message.refuse("needs a schema beside it", "record", "key-schema");
            return null;
        }
        if (!hasRegistry) {
            throw message.get("schema")
                    .error("needs a registry", "Add registry: {}, and pass the target ${registry.url}");
        }
        message.refuse("cannot go with a schema, which does the encoding", "encode", "body-type", "body-base64");
        return new Consumes.Schemas(
                StoresReader.schemaFile(message.get("schema")),
                message.optional("record").map(Placeholders::nonBlankLiteral).orElse(""),
                message.optional("key-schema").map(StoresReader::schemaFile).orElse(null));
    }
}
