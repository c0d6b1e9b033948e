package dev.ackcheck.brokers.rabbitmq;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import dev.ackcheck.brokers.contract.RecordingWire;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.runtime.providers.Providers;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

/** A server for the class, and for each test a channel through the tap. */
abstract class OnAChannel {
    private static Broker broker;

    final RecordingWire wire = new RecordingWire();
    Session session;
    Connection connection;
    Channel channel;

    @BeforeAll
    static void startBroker() {
        broker = new RabbitMq().start(ServerSettings.DEFAULTS, Providers.choose(null, step -> {}));
    }

    @AfterAll
    static void stopBroker() {
        broker.close();
    }

    void connect(Destination... declared) throws Exception {
        session = broker.open(
                new Topology("orders", null, null, null, List.of(), List.of(), List.of(declared), null, Path.of("")),
                wire);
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
}
