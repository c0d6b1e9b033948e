package dev.ackcheck.brokers.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.runtime.spi.ServerSettings;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KafkaRecipeTest {
    @ParameterizedTest
    @CsvSource({"2.8.2, true", "3.6.2, true", "3.7.0, false", "3.10.0, false", "4.4.0, false"})
    void onlyNewerVersionsHaveAnImage(String version, boolean lacks) {
        assertThat(new KafkaRecipe(new ServerSettings(version, null, Map.of()), 1, 2, 3, 4)
                        .lacksImage()
                        .isPresent())
                .isEqualTo(lacks);
    }
}
