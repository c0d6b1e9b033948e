package dev.ackcheck.brokers.redis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.DeliveryRules;
import dev.ackcheck.runtime.providers.Providers;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ValkeyTest {
    private final RedisStreams type = new RedisStreams();

    @Test
    void reportsValkeysOwnVersion() {
        try (Broker broker = type.start(settings("valkey-9.0.3"), Providers.choose("local", step -> {}))) {
            assertThat(broker.version()).isEqualTo("valkey-9.0.3");
            assertThat(new DeliveryRules("9.0", "", "", "", "").beganBy(broker.version()))
                    .isTrue();
            assertThat(new DeliveryRules("9.1", "", "", "", "").beganBy(broker.version()))
                    .isFalse();
        }
    }

    @Test
    void choosesTheImageByTheVersion() {
        assertThat(type.recipe(settings("valkey")).image()).isEqualTo("valkey/valkey:9.1.0");
        assertThat(type.recipe(settings("valkey-8.1")).image()).isEqualTo("valkey/valkey:8.1");
        assertThat(type.recipe(settings("7.4")).image()).isEqualTo("redis:7.4");
    }

    private static ServerSettings settings(String version) {
        return new ServerSettings(version, null, Map.of());
    }
}
