package dev.ackcheck.brokers.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The contract on RabbitMQ, with the Java client. */
public abstract class RabbitContract extends BrokerContract {
    protected RabbitContract(Venue venue) {
        super("rabbitmq", venue);
    }

    @Override
    protected Client connect(int port) {
        return Unchecked.get(() -> new AmqpClient(port, SOURCE));
    }

    private static final class AmqpClient implements Client {
        private final List<String> bodies = new CopyOnWriteArrayList<>();
        private final Channel channel;
        private @Nullable Socket socket;

        AmqpClient(int port, String queue) throws Exception {
            ConnectionFactory factory = new ConnectionFactory();
            factory.setUri("amqp://someone:secret@127.0.0.1:" + port + "/production");
            factory.setAutomaticRecoveryEnabled(false);
            factory.setSocketConfigurator(opened -> socket = opened);
            Connection connection = factory.newConnection();
            channel = connection.createChannel();
            channel.confirmSelect();
            channel.basicConsume(
                    queue, false, (tag, message) -> bodies.add(new String(message.getBody(), UTF_8)), tag -> {});
        }

        @Override
        public List<String> poll() {
            return bodies;
        }

        @Override
        public void ackAll() {
            Unchecked.run(() -> channel.basicAck(bodies.size(), true));
        }

        @Override
        public void publish(String destination, String body) {
            Unchecked.run(() -> {
                channel.basicPublish("", destination, null, body.getBytes(UTF_8));
                channel.waitForConfirms();
            });
        }

        @Override
        public void crash() {
            IOUtils.closeQuietly(socket);
        }
    }
}
