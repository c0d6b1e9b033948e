package dev.ackcheck.brokers.nats;

import dev.ackcheck.brokers.spi.Stamp;
import dev.ackcheck.brokers.spi.Wire;
import io.nats.client.impl.Headers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells which of the trial's messages a NATS message is. */
final class Content {
    private Content() {}

    static List<Stamp> identify(Wire wire, Frame frame) {
        return identify(wire, frame.subject(), frame.headers(), frame.body());
    }

    static List<Stamp> identify(Wire wire, String subject, @Nullable Headers headers, byte @Nullable [] body) {
        return wire.identify(
                headers == null ? null : headers.getFirst(Stamp.HEADER),
                body == null ? new byte[0] : body,
                () -> headers == null ? subject : subject + " " + headers.entrySet());
    }
}
