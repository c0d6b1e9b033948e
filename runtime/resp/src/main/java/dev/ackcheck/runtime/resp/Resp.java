package dev.ackcheck.runtime.resp;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A RESP2 or RESP3 value. A map is a list of pairs, and a null has no text and no items. */
public record Resp(String text, List<Resp> items, boolean error) {
    public static final Resp NULL = new Resp("", List.of(), false);

    public Resp at(int index) {
        return items.get(index);
    }

    public List<String> texts() {
        return items.stream().map(Resp::text).toList();
    }

    /** The value that follows a name, in a flat list of names and values. */
    public Optional<String> field(String name) {
        return IntStream.iterate(0, i -> i + 1 < items.size(), i -> i + 2)
                .filter(i -> at(i).text().equals(name))
                .mapToObj(i -> at(i + 1).text())
                .findFirst();
    }

    /** A flat list of names and values, as a map. */
    public Map<String, String> fields() {
        Map<String, String> fields = new LinkedHashMap<>();
        for (int i = 0; i + 1 < items.size(); i += 2) {
            fields.put(at(i).text(), at(i + 1).text());
        }
        return fields;
    }

    /** Every text in it, at any depth. */
    public String flattened() {
        return items.isEmpty() ? text : items.stream().map(Resp::flattened).collect(joining(" "));
    }
}
