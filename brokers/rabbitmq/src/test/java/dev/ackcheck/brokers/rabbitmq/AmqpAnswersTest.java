package dev.ackcheck.brokers.rabbitmq;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.runtime.spi.Stamp;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The ways of answering a delivery that only AMQP has. */
class AmqpAnswersTest extends OnAChannel {
    @BeforeEach
    void sendThreeMessages() throws Exception {
        connect(Destination.named("orders"));
        session.send(Stream.of("a", "b", "c")
                .map(id -> new Outgoing(new Stamp(id, 1), UTF_8.encode(id), null, null, Map.of(), 0))
                .toList());
    }

    @Test
    void anAutoAckedGetIsAckedOnDelivery() throws IOException {
        channel.basicGet("orders", true);

        assertThat(wire.events(Delivered.class)).containsExactly(new Delivered(0, "a", 1, "orders", true));
        assertThat(wire.messages(Acked.class)).containsExactly("a");
    }

    @Test
    void aMultipleNackCoversEarlierDeliveriesOnly() throws IOException {
        getAll();

        channel.basicNack(2, true, false);
        channel.basicReject(3, true);
        channel.basicQos(1);

        assertThat(wire.events(Rejected.class))
                .extracting(rejected -> rejected.message() + " " + rejected.requeue())
                .containsExactly("a false", "b false", "c true");
    }

    @Test
    void anAckInATransactionCountsOnlyAtItsCommit() throws IOException {
        channel.txSelect();
        getAll();

        channel.basicAck(1, false);
        channel.txRollback();
        channel.basicAck(2, false);
        channel.basicQos(1);
        assertThat(wire.events(Acked.class)).isEmpty();

        channel.txCommit();
        assertThat(wire.messages(Acked.class)).containsExactly("b");
    }

    @Test
    void aBodyOfManyFramesPassesUnchanged() throws IOException {
        byte[] body = new byte[1 << 20];
        new Random(7).nextBytes(body);
        channel.queueDeclare("large", true, false, false, null);
        channel.confirmSelect();
        channel.basicPublish("", "large", null, body);

        assertThat(Awaitility.await()
                        .until(() -> channel.basicGet("large", true), Objects::nonNull)
                        .getBody())
                .isEqualTo(body);
    }

    private void getAll() throws IOException {
        for (int i = 0; i < 3; i++) {
            channel.basicGet("orders", false);
        }
    }
}
