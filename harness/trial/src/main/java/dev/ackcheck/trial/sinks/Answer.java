package dev.ackcheck.trial.sinks;

import java.util.Map;

/** What the stand-in replies. */
record Answer(int status, Map<String, String> headers, String body) {
    static Answer error(int status, String reason) {
        return new Answer(status, Map.of(), "{\"error\": \"" + reason + "\"}");
    }
}
