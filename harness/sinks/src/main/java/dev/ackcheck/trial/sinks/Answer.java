package dev.ackcheck.trial.sinks;

import java.util.Map;

/** What the stand-in replies. The body has one char per byte. */
record Answer(int status, Map<String, String> headers, String body) implements Outcome {
    static Answer error(int status, String reason) {
        return error(status, Map.of(), reason);
    }

    static Answer error(int status, Map<String, String> headers, String reason) {
        return new Answer(status, headers, "{\"error\": \"" + reason + "\"}");
    }
}
