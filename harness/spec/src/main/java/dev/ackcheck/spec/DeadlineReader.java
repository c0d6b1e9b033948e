package dev.ackcheck.spec;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads {@code deadline}, and gives what enters a target a place for it. */
final class DeadlineReader {
    private static final String EPOCH = "epoch-ms";

    private DeadlineReader() {}

    /** Of a call that the target makes. */
    static @Nullable Deadline read(Section owner) {
        return owner.optional("deadline").map(DeadlineReader::deadline).orElse(null);
    }

    /** Of a message or a trigger. It must fit what carries it. */
    static @Nullable Deadline inbound(Section owner, boolean hasHeaders, boolean hasFields) {
        Deadline deadline = read(owner);
        if (deadline == null) {
            return null;
        }
        Value value = owner.get("deadline");
        if (!deadline.inBody() && !hasHeaders) {
            throw value.error("names a header, and this broker's messages have none", "Use field");
        }
        if (deadline.inBody() && (!hasFields || deadline.name().contains("."))) {
            throw value.error("needs a field at the top of a JSON object", "Name such a field, or use header");
        }
        return deadline;
    }

    static Consumes.Message stamp(Consumes.Message message, @Nullable Deadline deadline) {
        if (deadline == null) {
            return message;
        }
        Template body = deadline.addedTo(message.body());
        Map<String, Template> fields = new LinkedHashMap<>(message.fields());
        fields.replaceAll((name, field) -> field.equals(message.body()) ? body : field);
        boolean ownField = deadline.inBody() && body.equals(message.body());
        return new Consumes.Message(
                message.idFormat(),
                body,
                message.encode(),
                message.key(),
                message.id(),
                deadline.inBody() ? message.headers() : deadline.addedTo(message.headers()),
                ownField ? deadline.addedTo(fields) : fields,
                message.job(),
                message.keyType(),
                message.bodyType(),
                message.schemas());
    }

    private static Deadline deadline(Value value) {
        Section deadline = value.section().known();
        String kind = deadline.atMostOneOf("header", "field")
                .orElseThrow(() -> value.error(
                        "has neither header nor field", "Add one, as in {header: x-deadline, form: epoch-ms}"));
        Value place = deadline.get(kind);
        return new Deadline(
                kind.equals("header") ? HttpReader.headerName(place) : field(place),
                deadline.required("form", "epoch-ms or remaining-ms").choice().equals(EPOCH));
    }

    private static String field(Value value) {
        String name = value.text().strip().replaceFirst("^\\$\\.", "");
        if (!name.matches("[\\w-]+(\\.[\\w-]+)*")) {
            throw value.invalid("Use a field's name, as in deadline");
        }
        return "$." + name;
    }
}
