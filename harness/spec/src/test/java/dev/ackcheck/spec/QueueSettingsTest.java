package dev.ackcheck.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.brokers.spi.QueueSettings;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueueSettingsTest extends ReaderFixture {
    private static final Map<String, Set<String>> TYPES =
            Map.of("sqs", Set.of("visibility", "fifo", "max-receives", "dead-letter"), "nats", Set.of());

    private Target readFor(String type, String queue) {
        String text = with("broker: {type: %s, topology: {%s}}\nenv: {Q: '${queue.url}'}".formatted(type, queue));
        return new TargetReader().read(write("ackcheck.yaml", text.getBytes(UTF_8)));
    }

    @Test
    void readsTheVisibilityAndTheRedrivePolicy() {
        Target target = readFor("sqs", "q.fifo: {fifo: true, visibility: 2m, max-receives: 3, dead-letter: d.fifo}");

        assertThat(target.broker().topology().get(0).settings())
                .isEqualTo(new QueueSettings(Duration.ofMinutes(2), 3, "d.fifo"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sqs  | q: {fifo: true}                           | .fifo
            sqs  | q: {visibility: 500ms}                    | whole seconds
            sqs  | q: {visibility: 13h}                      | up to 12h
            sqs  | q: {max-receives: 3}                      | dead-letter
            sqs  | q: {dead-letter: d}                       | max-receives
            sqs  | q: {max-receives: 3, dead-letter: q}      | another queue
            sqs  | q.fifo: {max-receives: 3, dead-letter: d} | .fifo
            nats | q: {}                                     | cannot use the placeholder
            """)
    void refusesWhatTheBrokerCouldNotDo(String type, String queue, String error) {
        assertThatThrownBy(() -> readFor(type, queue))
                .isInstanceOf(TargetFileException.class)
                .hasMessageContaining(error);
    }
}
