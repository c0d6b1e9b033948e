package dev.ackcheck.trial.sinks;

import static java.util.stream.Collectors.joining;

import io.netty.handler.codec.http.HttpHeaders;
import java.util.Map;

/** One HTTP request from the target. The body has one char per byte. */
record Call(int instance, String method, String uri, HttpHeaders headers, String body) {
    String text() {
        return headers.entries().stream().map(Map.Entry::getValue).collect(joining(" ", uri + " ", " " + body));
    }

    String route() {
        return LogSink.sample(method + " " + uri.split("\\?", 2)[0]);
    }
}
