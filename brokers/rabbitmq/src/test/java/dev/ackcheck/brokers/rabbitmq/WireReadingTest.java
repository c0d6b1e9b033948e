package dev.ackcheck.brokers.rabbitmq;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.rabbitmq.client.AMQP;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WireReadingTest {
    @Test
    void pyAmqpsLongIntegersAreReadAndTextIsLeftAlone() throws IOException {
        Map<String, Object> arguments = Map.of("at", 1_800_000_000_000L, "nested", Map.of("ALL", List.of(-5L)));
        byte[] java = AmqpCommand.encode(
                1,
                new AMQP.Queue.Declare.Builder().queue("L").arguments(arguments).build());
        String python = new String(java, ISO_8859_1).replace("atl", "atL").replace("\tl", "\tL");
        assertThat(python).contains("atL", "\tL");

        AmqpCommand command = new AmqpCommand.Assembler().add(python.getBytes(ISO_8859_1));

        assertThat(((AMQP.Queue.Declare) command.method()).getArguments()).isEqualTo(arguments);
        assertThat(command.frames()).isEqualTo(java);
    }

    @Test
    void aQueueOfNoTypeHasTheServersDefault() {
        Queues queues = new Queues(1000, false, "quorum");
        queues.declared("plain", Map.of());
        queues.declared("classic", Map.of("x-queue-type", "classic"));

        assertThat(List.of(queues.deliveryLimit("plain"), queues.deliveryLimit("classic")))
                .containsExactly(20, 0);
    }

    @Test
    void aConsumersOwnTimeoutCountsWhereTheServerHonoursIt() {
        Map<String, Object> own = Map.of("x-consumer-timeout", 70);

        assertThat(new Queues(1000, false, "quorum").consumerTimeoutMillis("q", own))
                .hasValue(70);
        assertThat(new Queues(1000, true, "quorum").consumerTimeoutMillis("q", own))
                .hasValue(1000);
    }
}
