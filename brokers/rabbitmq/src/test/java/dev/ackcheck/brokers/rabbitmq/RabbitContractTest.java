package dev.ackcheck.brokers.rabbitmq;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import dev.ackcheck.brokers.contract.BrokerContract;
import dev.ackcheck.brokers.contract.Client;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Nested;

class RabbitContractTest {
    @Nested
    class Local extends Contract {
        Local() {
            super("local");
        }
    }

    @Nested
    class Containers extends Contract {
        Containers() {
            super("containers");
        }
    }

    abstract static class Contract extends BrokerContract {
        Contract(String provider) {
            super(new RabbitMq(), provider);
        }

        @Override
        protected Client connect(int port) {
            return unchecked(() -> new AmqpClient(port, SOURCE));
        }
    }

    private static final class AmqpClient implements Client {
        private final List<String> bodies = new CopyOnWriteArrayList<>();
        private final Channel channel;
        private Socket socket;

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
            unchecked(() -> {
                channel.basicAck(bodies.size(), true);
                return null;
            });
        }

        @Override
        public void publish(String destination, String body) {
            unchecked(() -> {
                channel.basicPublish("", destination, null, body.getBytes(UTF_8));
                return channel.waitForConfirms();
            });
        }

        @Override
        public void crash() {
            IOUtils.closeQuietly(socket);
        }
    }

    private static <T> T unchecked(Callable<T> call) {
        try {
            return call.call();
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
