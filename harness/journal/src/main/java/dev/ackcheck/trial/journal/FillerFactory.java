package dev.ackcheck.trial.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.runtime.spi.Stamp;
import java.util.Map;
import java.util.function.Function;

/** Makes filler by swapping the id and key in one body, since an encoder's program is too slow to run for each. */
public final class FillerFactory {
    private final Filler names;
    private final Envelopes envelopes;
    private final Function<Map<String, String>, String> encoded;
    private final Map<String, String> due;
    private final String model;

    FillerFactory(
            Filler names, Envelopes envelopes, Map<String, String> due, Function<Map<String, String>, String> encoded) {
        this.names = names;
        this.due = due;
        this.envelopes = envelopes;
        this.encoded = encoded;
        model = encoded.apply(values(0));
    }

    /** False for an encoding that hides the id, or adds a checksum or a time. */
    public boolean faithful() {
        return body(1).equals(encoded.apply(values(1)));
    }

    public int bodyBytes() {
        return model.length();
    }

    public Outgoing next() {
        int number = names.next();
        return envelopes.wrap(
                new Stamp(names.id(number), 1), ISO_8859_1.encode(body(number)), values(number), 0, null, Map.of());
    }

    private String body(int number) {
        return model.replace(names.key(0), names.key(number)).replace(names.id(0), names.id(number));
    }

    private Map<String, String> values(int number) {
        Map<String, String> values = MessageValues.of(names.id(number), names.key(number), 1);
        values.putAll(due);
        return values;
    }
}
