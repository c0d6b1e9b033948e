package dev.ackcheck.runtime.spi;

import dev.ackcheck.oracles.Cause;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a target file says about the server. Targets with equal settings share servers. */
public record ServerSettings(
        @Nullable String version, @Nullable String image, Map<String, String> config) {
    public static final ServerSettings DEFAULTS = new ServerSettings(null, null, Map.of());

    /** The user's settings over the tuning, with the wiring, which the user may not touch, on top. */
    public Map<String, String> merge(Map<String, String> tuning, Map<String, String> wiring) {
        Map<String, String> merged = new TreeMap<>(tuning);
        config.forEach((key, value) -> {
            if (wiring.containsKey(key) || (key + value).contains("\n")) {
                throw new Obstacle(
                        Cause.BROKER_UNAVAILABLE,
                        "broker.config cannot set " + key + ": Ackcheck sets it itself, or it spans lines. Remove it.");
            }
            merged.put(key, value);
        });
        merged.putAll(wiring);
        return merged;
    }
}
