package dev.ackcheck.handler;

import java.util.List;

/**
 * Where a loop reads.
 *
 * @param broker a {@code broker.type}
 * @param bodyField the field of a stream entry that is its body
 */
public record Feed(String broker, String url, String queue, String group, String bodyField) {
    public List<String> arguments() {
        return List.of(broker, url, queue, group, bodyField);
    }

    static Feed of(List<String> arguments) {
        return new Feed(arguments.get(0), arguments.get(1), arguments.get(2), arguments.get(3), arguments.get(4));
    }
}
