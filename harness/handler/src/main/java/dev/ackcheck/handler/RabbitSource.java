package dev.ackcheck.handler;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Consumes with a prefetch of one, and acks or requeues. */
final class RabbitSource implements Source {
    private final BlockingQueue<com.rabbitmq.client.Delivery> arrived = new LinkedBlockingQueue<>();
    private final Connection connection;
    private final Channel channel;

    RabbitSource(Feed feed) throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(feed.url());
        factory.setAutomaticRecoveryEnabled(false);
        connection = factory.newConnection();
        declareIfAbsent(connection, feed.queue());
        channel = connection.createChannel();
        channel.basicQos(1);
        channel.basicConsume(feed.queue(), false, (tag, message) -> arrived.add(message), tag -> connection.abort());
    }

    /** A queue from the target file has arguments that a second declaration would have to repeat. */
    private static void declareIfAbsent(Connection connection, String queue) throws IOException {
        try {
            connection.createChannel().queueDeclarePassive(queue);
        } catch (IOException absent) {
            connection.createChannel().queueDeclare(queue, true, false, false, Map.of());
        }
    }

    @Override
    public Optional<Delivery> next() throws InterruptedException {
        if (!channel.isOpen()) {
            throw channel.getCloseReason();
        }
        return Optional.ofNullable(arrived.poll(200, TimeUnit.MILLISECONDS)).map(message -> {
            long tag = message.getEnvelope().getDeliveryTag();
            return new Delivery(
                    message.getBody(),
                    headers(message.getProperties()),
                    () -> channel.basicAck(tag, false),
                    () -> channel.basicNack(tag, false, true),
                    () -> {});
        });
    }

    private static Map<String, String> headers(AMQP.BasicProperties properties) {
        Map<String, String> headers = new HashMap<>();
        headers.put("app-id", properties.getAppId());
        headers.put("content-encoding", properties.getContentEncoding());
        headers.put("content-type", properties.getContentType());
        headers.put("correlation-id", properties.getCorrelationId());
        headers.put("message-id", properties.getMessageId());
        headers.put("reply-to", properties.getReplyTo());
        headers.put("type", properties.getType());
        headers.values().removeIf(Objects::isNull);
        if (properties.getHeaders() != null) {
            properties.getHeaders().forEach((name, value) -> headers.put(name, String.valueOf(value)));
        }
        return headers;
    }

    @Override
    public void close() {
        connection.abort(1000);
    }
}
