package dev.ackcheck.trial.sinks;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.netty.handler.codec.http.HttpHeaders;
import java.util.Map;

/** One HTTP request from the target. The body has one char per byte. */
record Call(int instance, String method, String uri, HttpHeaders headers, String body) {
    private static final ObjectMapper JSON = new ObjectMapper();

    String text() {
        return headers.entries().stream().map(Map.Entry::getValue).collect(joining(" ", uri + " ", " " + body));
    }

    /** A header, or with {@code $.} before it a field of a JSON body; empty if there is none. */
    String valueAt(String place) {
        if (!place.startsWith("$.")) {
            return headers.get(place, "");
        }
        try {
            return JSON.readTree(body).at(place.substring(1).replace('.', '/')).asText("");
        } catch (JsonProcessingException notJson) {
            return "";
        }
    }

    String route() {
        return LogSink.sample(method + " " + uri.split("\\?", 2)[0]);
    }
}
