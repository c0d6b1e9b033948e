package dev.ackcheck.stores.debezium;

import static java.util.Map.entry;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** The settings of Kafka Connect itself. None of them is the user's. */
final class WorkerSettings {
    static final String JSON = "org.apache.kafka.connect.json.JsonConverter";

    private static final Duration NEVER = Duration.ofDays(365);

    private WorkerSettings() {}

    static Map<String, String> of(int kafkaPort, int restPort, Path offsets) {
        return Map.ofEntries(
                entry("bootstrap.servers", "127.0.0.1:" + kafkaPort),
                // Connect does not start without a REST listener.
                entry("listeners", "http://127.0.0.1:" + restPort),
                entry("plugin.discovery", "service_load"),
                entry("connector.client.config.override.policy", "None"),
                entry("key.converter", JSON),
                entry("value.converter", JSON),
                entry("offset.storage.file.filename", offsets.toString()),
                entry("offset.flush.interval.ms", Long.toString(NEVER.toMillis())),
                // On a busy machine, the default of five seconds could cancel the commit at a stop.
                entry("offset.flush.timeout.ms", "60000"),
                entry("task.shutdown.graceful.timeout.ms", "60000"));
    }
}
