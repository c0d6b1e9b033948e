package dev.ackcheck.trial;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.oracles.history.Cue.LetterRead;
import dev.ackcheck.runtime.spi.Stamp;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares a dead letter with the message that it stands for. */
record LetterContents(Letter letter, Outgoing original) {
    private static final JsonMapper JSON = new JsonMapper();
    private static final Pattern WORD = Pattern.compile("[A-Za-z0-9]+");
    private static final Pattern BASE64 = Pattern.compile("(?:[A-Za-z0-9+/]{4}){4,}+(?:[A-Za-z0-9+/]{2,3})?");
    private static final Pattern ESCAPE = Pattern.compile("\\\\+(u\\p{XDigit}{4}|[nrt])");
    // A time, or an empty value, may come out of a serializer in another form or not at all.
    private static final Pattern REWRITTEN = Pattern.compile("\\d{4}-\\d\\d-\\d\\d.*|false|0");
    private static final int MOST_FIELDS = 50;
    private static final int VALUE_LIMIT = 200;

    LetterRead read() {
        Map<String, String> own = fieldsOf("", original.headers());
        own.putAll(contentOf(original));
        Map<String, String> all = fieldsOf(letter.body(), letter.headers());
        Map<String, String> added = new TreeMap<>();
        all.forEach((name, value) -> {
            boolean quoted = own.entrySet().stream()
                            .anyMatch(field -> name.endsWith(field.getKey()) && value.equals(field.getValue()))
                    || (own.containsValue(value) && value.length() > Long.BYTES);
            if (!quoted && !name.equals(Stamp.HEADER) && !value.isEmpty() && added.size() < MOST_FIELDS) {
                added.put(name, readable(value));
            }
        });
        return new LetterRead(original.stamp().message(), letter.where(), hasPayload(), added);
    }

    /** A letter may quote the body, parse and write it again, or wrap it in base64; so it is the words of its values that count. */
    private boolean hasPayload() {
        String text = letter.body() + " " + String.join(" ", letter.headers().values());
        String decoded = BASE64.matcher(text)
                .results()
                .map(run ->
                        ISO_8859_1.decode(ByteBuffer.wrap(Base64.getDecoder().decode(run.group()))))
                .collect(joining(" "));
        Set<String> kept = wordsOf(text + " " + decoded).collect(Collectors.toSet());
        return contentOf(original).values().stream()
                .filter(value -> !REWRITTEN.matcher(value).matches())
                .allMatch(value -> text.contains(value)
                        || wordsOf(value.replaceFirst("^(-?\\d+\\.\\d*?)0+$", "$1"))
                                .allMatch(kept::contains));
    }

    private static Stream<String> wordsOf(String text) {
        return WORD.matcher(ESCAPE.matcher(text).replaceAll(" ")).results().map(MatchResult::group);
    }

    private static Map<String, String> contentOf(Outgoing message) {
        Map<String, String> fields = new HashMap<>();
        message.fields()
                .forEach((name, value) ->
                        fields.put(name, ISO_8859_1.decode(value.duplicate()).toString()));
        return fieldsOf(fields.isEmpty() ? new String(message.bytes(), ISO_8859_1) : "", fields);
    }

    private static Map<String, String> fieldsOf(String body, Map<String, String> headers) {
        Map<String, String> fields = new LinkedHashMap<>();
        headers.forEach((name, value) -> add(name, value, fields));
        add("", body, fields);
        return fields;
    }

    private static void add(String name, String text, Map<String, String> fields) {
        try {
            if (text.stripLeading().startsWith("{")) {
                add(name, JSON.readTree(text), fields);
                return;
            }
        } catch (JsonProcessingException notJson) {
            // It is one value, like any other text.
        }
        fields.put(name.isEmpty() ? "body" : name, text);
    }

    private static void add(String name, JsonNode node, Map<String, String> fields) {
        if (node.isObject()) {
            node.forEachEntry((child, value) -> add(name.isEmpty() ? child : name + "." + child, value, fields));
        } else if (node.isTextual()) {
            add(name, node.asText(), fields);
        } else if (!node.isNull()) {
            fields.put(name, node.toString());
        }
    }

    /** Kafka's frameworks write a number as its bytes. */
    private static String readable(String value) {
        boolean binary = (value.length() == Integer.BYTES || value.length() == Long.BYTES) && value.charAt(0) == 0;
        return binary
                ? new BigInteger(value.getBytes(ISO_8859_1)).toString()
                : value.substring(0, Math.min(value.length(), VALUE_LIMIT));
    }
}
