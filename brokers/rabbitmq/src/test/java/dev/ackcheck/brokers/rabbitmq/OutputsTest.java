package dev.ackcheck.brokers.rabbitmq;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.spi.Route;
import dev.ackcheck.brokers.spi.Topology;
import java.net.ConnectException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutputsTest {
    @Test
    void aFirstPublishToAnExchangeAsTheBrokerStopsIsTurnedAwayAndSpoilsNothing() {
        RabbitDriver stopped = new RabbitDriver(() -> {
            throw new ConnectException();
        });
        Outputs outputs = new Outputs(
                new Topology("orders", null, null, null, List.of(), List.of("events"), List.of(), null, Path.of("")),
                new Queues(1, true, "classic"),
                stopped);

        outputs.beforeStop(stopped);

        assertThat(outputs.expect(new Route("events", "paid"))).isFalse();
        assertThat(outputs.expect(new Route("", "orders"))).isTrue();
    }
}
