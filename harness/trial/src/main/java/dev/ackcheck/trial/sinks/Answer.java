package dev.ackcheck.trial.sinks;

import java.util.Map;

/** What the stand-in replies. */
record Answer(int status, Map<String, String> headers, String body) {
    /** The connection is closed instead. */
    static final Answer NONE = new Answer(0, Map.of(), "");

    static Answer error(int status, String reason) {
        return new Answer(status, Map.of(), "{\"error\": \"" + reason + "\"}");
    }
}
