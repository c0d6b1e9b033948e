package dev.ackcheck.trial.sinks;

/** One HTTP request from the target. The body has one char per byte. */
record Call(int instance, String method, String uri, Payload payload) {
    String text() {
        return uri + " " + payload.text();
    }

    String route() {
        return LogSink.sample(method + " " + uri.split("\\?", 2)[0]);
    }
}
