package dev.ackcheck.trial.sinks;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.StreamSupport;

/** The headers and body of a call, an answer or a message. */
public record Payload(Iterable<Map.Entry<String, String>> headers, String body) {
    private static final ObjectMapper JSON = new ObjectMapper();

    String text() {
        StringJoiner text = new StringJoiner(" ");
        headers.forEach(header -> text.add(header.getValue()));
        return text.add(body).toString();
    }

    /** A header, or with {@code $.} before it a field of a JSON body; empty if there is none. */
    public String valueAt(String place) {
        if (!place.startsWith("$.")) {
            return StreamSupport.stream(headers.spliterator(), false)
                    .filter(header -> header.getKey().equalsIgnoreCase(place))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse("");
        }
        try {
            return JSON.readTree(body).at(place.substring(1).replace('.', '/')).asText("");
        } catch (JsonProcessingException notJson) {
            return "";
        }
    }
}
