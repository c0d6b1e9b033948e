package dev.ackcheck.brokers.sqs;

import static java.util.stream.Collectors.joining;

import java.util.Map;

/** The members of a request, or of an item in a list. A nested value is flattened to text that only serves to find ids in. */
record Fields(Map<String, String> values) {
    /** Empty where it is absent. */
    String get(String name) {
        return values.getOrDefault(name, "");
    }

    String attributes() {
        return values.entrySet().stream()
                .filter(field -> field.getKey().startsWith("MessageAttribute"))
                .map(Map.Entry::getValue)
                .collect(joining(" "));
    }
}
