package dev.ackcheck.trial.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.brokers.spi.Job;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.spec.Consumes;
import dev.ackcheck.spec.Incident;
import dev.ackcheck.spec.Template;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a body the key, headers, fields and options that the target file asks for. */
record Envelopes(Consumes.Message form, Deadlines deadlines, Bodies bodies) {
    /** The incident is null for any other message. */
    Outgoing wrap(
            Stamp stamp,
            ByteBuffer body,
            Map<String, String> names,
            int lane,
            @Nullable Incident incident,
            Map<String, String> moreFields) {
        Map<String, String> values = deadlines.forMessage(names);
        Map<String, String> headers = new LinkedHashMap<>();
        form.headers().forEach((name, value) -> headers.put(name, value.render(values::get)));
        Optional<Incident> own = Optional.ofNullable(incident);
        own.ifPresent(given -> headers.putAll(given.headers()));
        Map<String, ByteBuffer> fields = new LinkedHashMap<>();
        form.fields()
                .forEach((name, value) -> fields.put(
                        name, value.equals(form.body()) ? body : ISO_8859_1.encode(value.render(values::get))));
        moreFields.forEach((name, value) -> fields.put(name, ISO_8859_1.encode(value)));
        String key = own.map(Incident::key)
                .orElseGet(() -> form.key() == null ? null : form.key().render(values::get));
        return new Outgoing(
                stamp,
                body,
                key,
                form.id() == null ? null : form.id().render(values::get),
                headers,
                lane,
                fields,
                new Job(form.job().name(), filled(form.job().options(), values)),
                Optional.ofNullable(key)
                        .flatMap(bodies::key)
                        .map(ByteBuffer::wrap)
                        .orElse(null));
    }

    private static Map<String, Object> filled(Map<?, ?> options, Map<String, String> values) {
        Map<String, Object> filled = new LinkedHashMap<>();
        options.forEach((name, option) -> filled.put(name.toString(), filledOption(option, values)));
        return filled;
    }

    private static Object filledOption(Object option, Map<String, String> values) {
        if (option instanceof Map<?, ?> nested) {
            return filled(nested, values);
        }
        if (option instanceof List<?> items) {
            return items.stream().map(item -> filledOption(item, values)).toList();
        }
        return option instanceof Template text ? text.render(values::get) : option;
    }
}
