package dev.ackcheck.brokers.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TopologyTest {
    private static Topology topology(List<String> retry, List<String> outputs) {
        return new Topology("orders", null, null, null, retry, outputs, List.of(), null, Path.of(""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "orders.DLT",
                "dlq",
                "orders_dead",
                "dead-letters",
                "ordersDLQ",
                "ordersdlq",
                "OrdersDlt",
                "ordersDLQ.fifo",
                "DLQOrders",
                "dlqOrders",
                "ordersDeadLetter",
                "deadLetterQueue",
                "ordersDead"
            })
    void knowsADeadLetterName(String name) {
        assertThat(topology(List.of(), List.of()).isDeadLetter(name)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"deadlines", "orderDeadlines", "DEADLINES", "undead", "deadStock", "handlTasks", "DLTS"})
    void takesNoOtherWordForOne(String name) {
        assertThat(topology(List.of(), List.of()).isDeadLetter(name)).isFalse();
    }

    @Test
    void aJoinedNameKeepsThePartThatTheTargetFileGivesIt() {
        Topology topology = topology(List.of("ordersDLQ"), List.of("dlqAlerts", "orders.dlq"));

        assertThat(List.of("ordersDLQ", "dlqAlerts", "orders.dlq"))
                .filteredOn(topology::isDeadLetter)
                .containsExactly("orders.dlq");
    }
}
