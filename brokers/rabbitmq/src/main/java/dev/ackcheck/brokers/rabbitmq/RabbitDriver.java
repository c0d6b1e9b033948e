package dev.ackcheck.brokers.rabbitmq;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.GetResponse;
import com.rabbitmq.client.ShutdownSignalException;
import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Route;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The harness's own connection to a virtual host, which does not pass the tap. */
final class RabbitDriver {
    record QueueState(boolean exists, long ready, int consumers) {}

    interface Connector {
        Connection connect() throws IOException;
    }

    private final Connector connector;
    private @Nullable Connection connection;
    private @Nullable Channel channel;

    RabbitDriver(Connector connector) {
        this.connector = connector;
    }

    /** The broker closes a channel on any refusal, and the connection when it stops. */
    private Channel channel() throws IOException {
        if (connection == null || !connection.isOpen()) {
            connection = connector.connect();
        }
        if (channel == null || !channel.isOpen()) {
            channel = connection.createChannel();
            channel.confirmSelect();
        }
        return channel;
    }

    void declare(List<Destination> destinations, Queues queues) throws IOException {
        for (Destination queue : destinations) {
            Map<String, Object> arguments = new HashMap<>(queue.arguments());
            if (queue.type() != null) {
                arguments.put("x-queue-type", queue.type());
            }
            try {
                channel().queueDeclare(queue.name(), true, false, false, arguments);
                for (Route binding : queue.bindings()) {
                    if (!binding.exchange().startsWith("amq.")) {
                        channel().exchangeDeclare(binding.exchange(), "topic", true);
                    }
                    channel().queueBind(queue.name(), binding.exchange(), binding.key());
                    queues.bound(binding.exchange(), queue.name(), true);
                }
            } catch (IOException e) {
                throw new Obstacle(
                        Cause.BROKER_UNAVAILABLE,
                        "RabbitMQ refused the queue " + queue.name() + ": "
                                + refusal(e).orElseThrow(() -> e) + ". Correct broker.topology.");
            }
            queues.declared(queue.name(), arguments);
        }
    }

    void publish(Route route, List<Outgoing> messages) {
        if (offer(route, messages) < messages.size()) {
            throw undeliverable(route, "no queue took it");
        }
    }

    /** Returns how many were confirmed, and not returned. */
    int offer(Route route, List<Outgoing> messages) {
        try {
            Channel publisher = channel();
            AtomicInteger refused = new AtomicInteger();
            NavigableSet<Long> open = new ConcurrentSkipListSet<>();
            publisher.clearReturnListeners();
            publisher.addReturnListener(unroutable -> refused.incrementAndGet());
            publisher.clearConfirmListeners();
            publisher.addConfirmListener(
                    (tag, multiple) ->
                            open.subSet(multiple ? 0 : tag, true, tag, true).clear(),
                    (tag, multiple) -> {
                        Set<Long> nacked = open.subSet(multiple ? 0 : tag, true, tag, true);
                        refused.addAndGet(nacked.size());
                        nacked.clear();
                    });
            for (Outgoing message : messages) {
                open.add(publisher.getNextPublishSeqNo());
                publisher.basicPublish(
                        route.exchange(), route.key(), true, Content.propertiesOf(message), message.bytes());
            }
            publisher.waitForConfirms(30_000);
            return Math.max(0, messages.size() - refused.get());
        } catch (IOException | ShutdownSignalException | TimeoutException e) {
            throw undeliverable(route, refusal(e).orElse(e.toString()));
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    private static Obstacle undeliverable(Route route, String why) {
        return new Obstacle(
                Cause.NEVER_DELIVERED,
                "Publishing to exchange \"%s\" with key \"%s\" failed: %s. Check consumes.via and broker.topology."
                        .formatted(route.exchange(), route.key(), why));
    }

    /** A queue that is gone, or exclusive to the target, has nothing that we can count. */
    QueueState state(String queue) {
        try {
            AMQP.Queue.DeclareOk state = channel().queueDeclarePassive(queue);
            return new QueueState(true, state.getMessageCount(), state.getConsumerCount());
        } catch (IOException e) {
            if (refusal(e).isEmpty()) {
                throw new UncheckedIOException(e);
            }
            return new QueueState(false, 0, 0);
        }
    }

    /** Does nothing if there is no such exchange, which the target is about to hear too. */
    void bindCopy(String queue, Route route) {
        try {
            channel().queueDeclare(queue, true, false, false, Map.of());
            channel().queueBind(queue, route.exchange(), route.key());
        } catch (IOException e) {
            if (refusal(e).isEmpty()) {
                throw new UncheckedIOException(e);
            }
        }
    }

    void takeAll(String queue, BiConsumer<AMQP.BasicProperties, byte[]> taker) {
        try {
            for (long left = state(queue).ready(); left > 0; left--) {
                GetResponse message = channel().basicGet(queue, true);
                if (message != null) {
                    taker.accept(message.getProps(), message.getBody());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Optional<String> refusal(Exception failure) {
        Throwable signal = failure instanceof ShutdownSignalException ? failure : failure.getCause();
        return signal instanceof ShutdownSignalException shutdown
                        && shutdown.getReason() instanceof AMQP.Channel.Close close
                ? Optional.of(close.getReplyText())
                : Optional.empty();
    }

    void close() {
        if (connection != null) {
            connection.abort(1000);
        }
    }
}
