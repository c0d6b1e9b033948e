package dev.ackcheck.brokers.spi;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A queue or topic to create before the target starts. Each broker reads the fields that it lists in {@code
 * BrokerType.topologyKeys}.
 */
public record Destination(
        String name,
        int partitions,
        @Nullable String type,
        Map<String, Object> arguments,
        List<Route> bindings,
        List<String> subjects,
        QueueSettings settings) {
    public Destination(
            String name, int partitions, @Nullable String type, Map<String, Object> arguments, List<Route> bindings) {
        this(name, partitions, type, arguments, bindings, List.of(), QueueSettings.DEFAULTS);
    }

    public static Destination named(String name) {
        return new Destination(name, 1, null, Map.of(), List.of());
    }
}
