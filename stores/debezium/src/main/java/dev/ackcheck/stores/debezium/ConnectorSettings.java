package dev.ackcheck.stores.debezium;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The user's connector settings over the defaults, with the wiring, which the user may not touch, on top. */
final class ConnectorSettings {
    private static final String ROUTER = "ackcheck-route";

    private static final Map<String, String> DEFAULTS = Map.of(
            "topic.prefix", "ackcheck",
            "key.converter", WorkerSettings.JSON,
            "key.converter.schemas.enable", "false",
            "value.converter", WorkerSettings.JSON,
            "value.converter.schemas.enable", "false",
            "poll.interval.ms", "20");

    /** Families of settings that could undo the wiring by another name. */
    private static final List<String> RESERVED_PREFIXES = List.of(
            "database.",
            "driver.",
            "slot.",
            "publication.",
            "offset",
            "lsn.flush.",
            "flush.lsn.",
            "snapshot.mode",
            "table.exclude.",
            "schema.include.",
            "schema.exclude.",
            "producer.",
            "consumer.",
            "admin.",
            "signal.kafka.",
            "signal.consumer.",
            "topic.naming.",
            "topic.delimiter",
            "topic.heartbeat.",
            "topic.transaction",
            "transforms." + ROUTER);

    private final Map<String, String> merged = new TreeMap<>(DEFAULTS);

    ConnectorSettings(Connector.Source source, String slot, String topic, Map<String, String> config) {
        Map<String, String> wiring = wiring(source, slot);
        for (String key : config.keySet()) {
            if (wiring.containsKey(key) || RESERVED_PREFIXES.stream().anyMatch(key::startsWith)) {
                throw new Obstacle(
                        Cause.BROKER_UNAVAILABLE,
                        "Debezium's settings cannot include " + key
                                + ": Ackcheck wires the connector to its own servers. Remove it.");
            }
        }
        merged.putAll(config);
        merged.putAll(wiring);
        routeTo(topic, config.getOrDefault("transforms", ""));
    }

    Map<String, String> with(String snapshotMode) {
        Map<String, String> settings = new TreeMap<>(merged);
        settings.put("snapshot.mode", snapshotMode);
        return settings;
    }

    private static Map<String, String> wiring(Connector.Source source, String slot) {
        return Map.ofEntries(
                entry("name", slot),
                entry("connector.class", "io.debezium.connector.postgresql.PostgresConnector"),
                entry("tasks.max", "1"),
                entry("plugin.name", "pgoutput"),
                entry("database.hostname", "127.0.0.1"),
                entry("database.port", Integer.toString(source.port())),
                entry("database.dbname", source.database()),
                entry("database.user", source.user()),
                entry("database.password", source.password()),
                entry("database.sslmode", "disable"),
                entry("table.include.list", patternsOf(source.tables())),
                entry("slot.name", slot),
                entry("slot.retry.delay.ms", "500"),
                entry("publication.name", slot),
                entry("publication.autocreate.mode", "filtered"),
                // The driver must not move the slot on by itself, or a kill would have nothing to repeat.
                entry("lsn.flush.mode", "connector"),
                // A restart that no play asked for would repeat changes unseen.
                entry("errors.max.retries", "0"));
    }

    private static String patternsOf(List<String> tables) {
        return tables.stream()
                .map(table -> Pattern.quote(table.contains(".") ? table : "public." + table))
                .collect(joining(","));
    }

    /** Runs after the user's transforms. Heartbeats and transaction markers are no changes, and keep their topics. */
    private void routeTo(String topic, String usersTransforms) {
        String markers = Pattern.quote(merged.get("topic.prefix") + ".transaction");
        merged.put("transforms", usersTransforms.isBlank() ? ROUTER : usersTransforms + "," + ROUTER);
        merged.put("transforms." + ROUTER + ".type", "org.apache.kafka.connect.transforms.RegexRouter");
        merged.put("transforms." + ROUTER + ".regex", "(?!__debezium-heartbeat\\.|" + markers + "$).*");
        merged.put("transforms." + ROUTER + ".replacement", Matcher.quoteReplacement(topic));
    }
}
