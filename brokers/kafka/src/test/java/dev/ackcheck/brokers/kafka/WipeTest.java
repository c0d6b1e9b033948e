package dev.ackcheck.brokers.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.contract.RecordingWire;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.runtime.providers.Providers;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Test;

class WipeTest {
    private static final ConfigResource ORDERS = new ConfigResource(ConfigResource.Type.TOPIC, "orders");

    @Test
    void aRestartDoesNotBringBackTheSettingsOfAnEarlierTrialsTopic() throws Exception {
        try (Broker broker = new Kafka().start(ServerSettings.DEFAULTS, Providers.choose(null, step -> {}))) {
            open(broker, Map.of("retention.ms", 2000)).close();
            open(broker, Map.of("retention.bytes", 1000)).close();

            try (Session session = open(broker, Map.of("segment.ms", 600_000))) {
                assertThat(ownSettings(session)).containsExactly("segment.ms");
                broker.server().stop();
                broker.server().restart();
                broker.awaitServing();

                assertThat(ownSettings(session)).containsExactly("segment.ms");
            }
        }
    }

    private static Session open(Broker broker, Map<String, Object> config) {
        List<Destination> declared = List.of(new Destination("orders", 1, null, config, List.of()));
        return broker.open(
                new Topology("orders", null, null, null, List.of(), List.of(), declared, null, Path.of("")),
                new RecordingWire());
    }

    private static List<String> ownSettings(Session session) throws Exception {
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", "127.0.0.1:" + session.ownPort()))) {
            return admin.describeConfigs(List.of(ORDERS)).all().get().get(ORDERS).entries().stream()
                    .filter(entry -> entry.source() == ConfigEntry.ConfigSource.DYNAMIC_TOPIC_CONFIG)
                    .map(ConfigEntry::name)
                    .toList();
        }
    }
}
