package dev.ackcheck.brokers.nats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import io.nats.client.api.MessageInfo;
import io.nats.client.impl.Headers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells which of the trial's messages a NATS message is. */
final class Content {
    private Content() {}

    /** The time is part of the key, since a stream that was lost counts from 1 again. */
    static Arrival arrival(MessageInfo message) {
        Map<String, String> headers = new HashMap<>(Map.of("subject", String.valueOf(message.getSubject())));
        if (message.getHeaders() != null) {
            message.getHeaders().forEach((name, values) -> headers.put(name, String.join(",", values)));
        }
        byte[] body = Objects.requireNonNullElse(message.getData(), new byte[0]);
        return new Arrival(
                message.getStream() + " " + message.getSeq() + " " + message.getTime(),
                new String(body, ISO_8859_1),
                headers);
    }

    static List<Stamp> identify(Wire wire, Frame frame) {
        return identify(wire, frame.subject(), frame.headers(), frame.body());
    }

    static List<Stamp> identify(Wire wire, MessageInfo message) {
        return identify(wire, Objects.requireNonNull(message.getSubject()), message.getHeaders(), message.getData());
    }

    private static List<Stamp> identify(Wire wire, String subject, @Nullable Headers headers, byte @Nullable [] body) {
        return wire.identify(
                headers == null ? null : headers.getFirst(Stamp.HEADER),
                body == null ? new byte[0] : body,
                () -> headers == null ? subject : subject + " " + headers.entrySet());
    }
}
