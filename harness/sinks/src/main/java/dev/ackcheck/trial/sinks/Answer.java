package dev.ackcheck.trial.sinks;

import dev.ackcheck.spec.Response;
import dev.ackcheck.trial.journal.Messages;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the stand-in replies. The body has one char per byte. */
record Answer(int status, Map<String, String> headers, String body) implements Outcome {
    /** The declared response, filled in for the first of these messages. */
    static Answer of(Response response, Messages messages, List<String> named) {
        String message = named.isEmpty() ? "" : named.get(0);
        Map<String, String> headers = new LinkedHashMap<>();
        response.headers().forEach((name, value) -> headers.put(name, messages.render(value, message)));
        return new Answer(response.status(), headers, messages.render(response.body(), message));
    }

    static Answer error(int status, String reason) {
        return error(status, Map.of(), reason);
    }

    static Answer error(int status, Map<String, String> headers, String reason) {
        return new Answer(status, headers, "{\"error\": \"" + reason + "\"}");
    }
}
