package dev.ackcheck.stores.debezium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.runtime.spi.Obstacle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectorSettingsTest {
    private static final Connector.Source SHOP =
            new Connector.Source(15432, "shop", "app", "secret", List.of("orders", "billing.price$list"));

    @Test
    void theUsersSettingsReplaceTheDefaults() {
        assertThat(settings(Map.of("value.converter.schemas.enable", "true")))
                .containsEntry("value.converter.schemas.enable", "true")
                .containsEntry("key.converter.schemas.enable", "false");
    }

    @Test
    void tablesAreNamesAndNotPatterns() {
        assertThat(settings(Map.of()))
                .containsEntry("table.include.list", "\\Qpublic.orders\\E,\\Qbilling.price$list\\E");
    }

    @Test
    void routingComesAfterTheUsersTransforms() {
        assertThat(settings(Map.of("transforms", "unwrap"))).containsEntry("transforms", "unwrap,ackcheck-route");
    }

    @Test
    void onlyChangesAreRouted() {
        String routed = settings(Map.of("topic.prefix", "shop")).get("transforms.ackcheck-route.regex");

        assertThat(List.of("shop.public.orders", "shop.public.transaction", "outbox.event.order"))
                .allMatch(topic -> topic.matches(routed));
        assertThat(List.of("shop.transaction", "__debezium-heartbeat.shop")).noneMatch(topic -> topic.matches(routed));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "database.hostname",
                "database.password",
                "driver.port",
                "slot.name",
                "slot.drop.on.stop",
                "offset.storage.file.filename",
                "flush.lsn.source",
                "snapshot.mode",
                "table.include.list",
                "producer.override.bootstrap.servers",
                "transforms.ackcheck-route.predicate"
            })
    void refusesToChangeTheWiring(String key) {
        assertThatThrownBy(() -> settings(Map.of(key, "x")))
                .isInstanceOf(Obstacle.class)
                .hasMessageContaining(key);
    }

    @Test
    void theUsersTextStaysText() throws IOException {
        Map<String, String> settings =
                settings(Map.of("note", " a\\b \u20ac\ndatabase.port=1\\", "x\nslot.name=other", "${routedByValue}"));

        Properties read = new Properties();
        read.load(new ByteArrayInputStream(PropertiesFile.of(settings)));

        assertThat(read).isEqualTo(settings).containsEntry("database.port", "15432");
    }

    @Test
    void everyConnectorHasASlotOfItsOwn() {
        assertThat(new Slot(SHOP).name()).matches("[a-z0-9_]{1,63}").isNotEqualTo(new Slot(SHOP).name());
    }

    private static Map<String, String> settings(Map<String, String> config) {
        return new ConnectorSettings(SHOP, "slot", "changes", config).with("no_data");
    }
}
