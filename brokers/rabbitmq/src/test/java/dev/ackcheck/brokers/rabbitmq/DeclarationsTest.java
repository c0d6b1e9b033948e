package dev.ackcheck.brokers.rabbitmq;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import dev.ackcheck.brokers.contract.RecordingWire;
import dev.ackcheck.brokers.providers.Providers;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.ServerSettings;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Setup.Bounded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Which of a queue's declarations gives it its arguments. */
class DeclarationsTest {
    private static Broker broker;

    private final RecordingWire wire = new RecordingWire();
    private Session session;
    private Connection connection;
    private Channel channel;

    @BeforeAll
    static void startBroker() {
        broker = new RabbitMq().start(ServerSettings.DEFAULTS, Providers.choose(null, step -> {}));
    }

    @AfterAll
    static void stopBroker() {
        broker.close();
    }

    @BeforeEach
    void connect() throws Exception {
        session = broker.open(
                new Topology("orders", null, null, null, List.of(), List.of(), List.of(), null, Path.of("")), wire);
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(session.url());
        connection = factory.newConnection();
        channel = connection.createChannel();
    }

    @AfterEach
    void close() {
        connection.abort();
        session.close();
    }

    @Test
    void aRefusedDeclarationSetsNothing() throws IOException {
        assertThatThrownBy(() -> declare(Map.of("x-max-length", 5, "x-message-ttl", -1)))
                .isInstanceOf(IOException.class);
        channel = connection.createChannel();
        declare(Map.of("x-max-length", 7));

        assertThat(limits()).containsExactly("x-max-length 7");
    }

    @Test
    void aDeletedQueueTakesTheArgumentsOfItsNextDeclaration() throws IOException {
        declare(Map.of("x-max-length", 5));
        channel.queueDelete("orders");
        declare(Map.of("x-max-length", 7));

        assertThat(limits()).containsExactly("x-max-length 7");
    }

    @Test
    void soDoesOneWhoseClientAsksForNoReplies() throws IOException {
        channel.queueDeclareNoWait("orders", true, false, false, Map.of("x-max-length", 5));
        channel.queueDeleteNoWait("orders", false, false);
        channel.queueDeclareNoWait("orders", true, false, false, Map.of("x-max-length", 7));
        channel.queueDeclarePassive("orders");

        assertThat(limits()).containsExactly("x-max-length 7");
    }

    @Test
    void aQueueThatStandsKeepsItsArguments() throws IOException {
        declare(Map.of("x-queue-type", "quorum", "x-consumer-timeout", 90_000));
        // The broker does not compare this timeout, so it accepts both.
        declare(Map.of("x-queue-type", "quorum"));
        channel.basicGet("orders", false);

        assertThat(wire.events(Leased.class)).extracting(Leased::millis).containsExactly(90_000L);
    }

    private void declare(Map<String, Object> arguments) throws IOException {
        channel.queueDeclare("orders", true, false, false, arguments);
    }

    private List<String> limits() {
        return session.survey().stream()
                .filter(Bounded.class::isInstance)
                .map(bound -> ((Bounded) bound).setting())
                .toList();
    }
}
