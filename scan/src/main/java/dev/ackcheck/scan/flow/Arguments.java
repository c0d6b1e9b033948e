package dev.ackcheck.scan.flow;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The arguments of a call, by position and by name. */
public record Arguments(List<Value> positional, Map<String, Value> named) {
    static final Arguments NONE = new Arguments(List.of(), Map.of());

    static Arguments of(Value... values) {
        return new Arguments(List.of(values), Map.of());
    }

    public Value at(int index) {
        return index >= 0 && index < positional.size() ? positional.get(index) : Value.NOTHING;
    }

    public Value first() {
        return at(0);
    }

    public List<Value> all() {
        return Stream.concat(positional.stream(), named.values().stream()).toList();
    }

    Arguments after(int count) {
        return new Arguments(positional.subList(Math.min(count, positional.size()), positional.size()), named);
    }

    Arguments behind(Value first) {
        return new Arguments(
                Stream.concat(Stream.of(first), positional.stream()).toList(), named);
    }
}
